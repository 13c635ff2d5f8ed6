/// <reference path="../raw.d.ts" />
/** The source of the Python runtime. Append `converse()` to it, or call its `replay`. */
export { default as PYTHON_RUNTIME } from "./runtime.py?raw";
