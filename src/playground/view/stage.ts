import type { Location } from "../../service/index.ts";
import type { JsonPath } from "../../tool/json.ts";

/** How the cards and the problems lead to the source. */
export interface Stage {
  reveal(location: Location): void;
  /** `path` is the way to a value in the report. */
  revealValue(path: JsonPath): unknown;
}
