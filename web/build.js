// Puts everything into one file. Usage: node build.js ENGINE_FOLDER PAGE
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

const [engine, page] = process.argv.slice(2);
const source = (name) => fileURLToPath(new URL(`src/${name}`, import.meta.url));
const bundle = (name) =>
  buildSync({ entryPoints: [source(name)], bundle: true, minify: true, write: false })
    .outputFiles[0].text;

const parts = {
  style: `<style>${bundle("style.css")}</style>`,
  scripts: [
    `<script id="wasm" type="text/plain">${readFileSync(`${engine}/engine.wasm`, "base64")}</script>`,
    `<script id="loader">${readFileSync(`${engine}/engine.js`, "utf8")}</script>`,
    `<script id="worker" type="text/plain">${bundle("worker.ts")}</script>`,
    `<script>${bundle("main.ts")}</script>`,
  ].join("\n"),
};
const html = readFileSync(source("page.html"), "utf8");
writeFileSync(
  page,
  html.replace(/<!-- (style|scripts) -->/g, (_, name) => parts[name]),
);
