// Answers requests away from the page's own thread.
import { type Call, instantiate } from "./wasm";

let engine: Promise<Call> | undefined;

onmessage = async ({ data }: MessageEvent<{ binary: Uint8Array; request: object }>) => {
  try {
    engine ??= instantiate(data.binary);
    postMessage((await engine)(data.request));
  } catch {
    engine = undefined;
    postMessage({ error: "The browser has no more memory to give." });
  }
};
