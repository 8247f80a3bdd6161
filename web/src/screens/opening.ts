// What a click asks of the next Solve screen. An address alone never starts anything.

export interface Opening {
  /** Code to put into the editor. */
  code?: string;
  then: "check" | "paste";
}

let wanted: Opening | undefined;

export function onOpening(opening: Opening): void {
  wanted = opening;
}

export function takeOpening(): Opening | undefined {
  const opening = wanted;
  wanted = undefined;
  return opening;
}

export function checkAs(problem: string, code: string): void {
  onOpening({ code, then: "check" });
  location.hash = `#/solve/${problem}`;
}
