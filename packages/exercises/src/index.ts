/// <reference path="./raw.d.ts" />
export { type Exercise, exampleCall } from "./checking/exercise.ts";
export { mark } from "./checking/mark.ts";
export { type MarkedFile, marksPage } from "./checking/marks-page.ts";
export { COURSE, EXERCISES, findExercise } from "./course.ts";
export { PIECES, type Piece } from "./pieces.ts";
