// A file can be dropped anywhere on the page, and whichever came last, file or text, is what is read.

import { on } from "./site.js";

const form = document.querySelector("form[data-drop]");
const holdsFiles = (event) => form && event.dataTransfer.types.includes("Files");

document.addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  form.classList.add("dropping");
});

document.addEventListener("dragleave", () => form?.classList.remove("dropping"));

document.addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  form.classList.remove("dropping");
  const field = form.elements.file;
  field.files = event.dataTransfer.files;
  field.setCustomValidity(field.files.length > 1 ? "Bring one file at a time." : "");
  field.reportValidity();
  field.focus();
});

on("input", "form[data-drop] :is(textarea, [type=file])", (field) => {
  form.elements.file.setCustomValidity("");
  if (field.type !== "file") form.elements.file.value = "";
});
