export { ExportWindow } from "./export-window.ts";
export { ImportWindow } from "./import-window.ts";
