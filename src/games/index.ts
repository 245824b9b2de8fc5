// The one list of games. Each is exported under its id, which is also the name of its two folders.
export { ganderpoke } from "./ganderpoke/index.ts";
export { hearts } from "./hearts/index.ts";
