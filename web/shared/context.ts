import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";

/** A context that is always provided, and the hook that reads it. */
export function requiredContext<T>(): [Context<T | undefined>, () => T] {
  const context = createContext<T | undefined>(undefined);
  function useProvided(): T {
    const value = useContext(context);
    if (value === undefined) throw new Error("a component was drawn outside its page");
    return value;
  }
  return [context, useProvided];
}
