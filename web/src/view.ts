import type { Opened } from "./engine";

/** One of the page's tabs. */
export interface View {
  enter(opened: Opened): void;
  /** Stops whatever moves or searches. */
  leave(): void;
}
