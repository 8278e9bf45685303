import type { LifeViewer } from "../../main/ts/element";

declare global {
  /** In the playground and the test pages, the element whose id is "viewer". */
  var viewer: LifeViewer;
}
