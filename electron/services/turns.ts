export type InTurn = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** Makes a function that runs tasks one after another, going on past those that fail. */
export function takeTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
