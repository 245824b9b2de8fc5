/** What `prepareLayouts` gave when the page was built. It is empty under `npm start`. */
declare module "virtual:layouts" {
  const layouts: Record<string, import("../statecharts/charts/drawing.ts").Fit>;
  export default layouts;
}
