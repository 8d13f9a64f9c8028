/** A fault in what a tool was asked to do. The tool prints the message and exits with 1. */
export class ToolError extends Error {}
