import { type AnyActorScope, createActor, fromTransition, type InspectionEvent } from "xstate";

const ignore = (): void => {};

/**
 * A scope in which a machine can take a transition with no side effects. XState's own
 * `transition` builds one at every call, which costs more than the transition does.
 */
export function inertScope(inspect?: (report: InspectionEvent) => void): AnyActorScope {
  const self = createActor(fromTransition(ignore, undefined), inspect && { inspect });
  return {
    self,
    system: self.system,
    id: self.id,
    sessionId: self.sessionId,
    logger: ignore,
    defer: ignore,
    emit: ignore,
    stopChild: ignore,
    actionExecutor: ignore,
  };
}
