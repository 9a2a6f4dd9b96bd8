// The generated files of the C# library.

import { errorLayout } from "./header.js";
import { fullHelp } from "./help.js";

/** @import {Setting, Step} from "../src/index.js" */
/** @import {Declaration, Header, Parameter} from "./header.js" */

/** @param {string} name */
const pascal = (name) =>
  name.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());

/** @param {string[]} lines */
const indented = (lines) => lines.map((line) => (/^(#|$)/.test(line) ? line : `    ${line}`));

/** @type {(heading: string, lines: string[]) => string[]} */
const block = (heading, lines) => [heading, "{", ...indented(lines), "}"];

/** @param {string[][]} parts */
const spaced = (parts) => parts.flatMap((part, i) => (i > 0 ? ["", ...part] : part));

/** @param {string} text */
function summary(text) {
  const safe = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return `/// <summary>${safe}</summary>`;
}

/** @type {(usings: string[], parts: string[][]) => string} */
const file = (usings, parts) =>
  [...usings.map((name) => `using ${name};`), "", ...block("namespace Anagura", spaced(parts)), ""]
    .join("\n")
    .trimStart();

/** @type {Record<string, string>} */
const plainTypes = {
  void: "void",
  char: "byte",
  uint8_t: "byte",
  int32_t: "int",
  int64_t: "long",
  uint64_t: "ulong",
  anagura_point: "Cell",
  anagura_rect: "CellRect",
};

/**
 * @param {Header} header
 * @param {Declaration} declaration
 * @param {Parameter} parameter
 */
function parameterType(header, declaration, { type }) {
  const base = type.replace(/const |\*/g, "");
  const name = base.replace("anagura_", "");
  if (!type.endsWith("*")) return plainTypes[type];
  if (type === "const char*") return "byte[]";
  if (type === "const char* const*") return "IntPtr[]";
  if (name === "error") return "[Out] byte[]";
  if (base in plainTypes) return `ref ${plainTypes[base]}`;
  if (header.structs.has(name)) return `ref ${pascal(name)}`;
  return declaration.name.endsWith("_free") ? "IntPtr" : "NativeHandle";
}

/** @param {Header} header */
export function native(header) {
  const library = [
    "#if (UNITY_WEBGL || UNITY_IOS || UNITY_ANDROID) && !UNITY_EDITOR",
    'private const string Library = "__Internal";',
    "#else",
    'private const string Library = "anagura_c";',
    "#endif",
  ];
  const constants = [...header.constants].map(
    ([name, value]) => `internal const int ${name} = ${value};`,
  );
  const layout = Object.entries(errorLayout(header)).map(
    ([name, value]) => `internal const int ERROR_${name.toUpperCase()} = ${value};`,
  );
  const structs = [...header.structs]
    .filter(([name]) => !(`anagura_${name}` in plainTypes))
    .map(([name, members]) => [
      "[StructLayout(LayoutKind.Sequential)]",
      ...block(`internal struct ${pascal(name)}`, [
        `public int ${members.map(pascal).join(", ")};`,
      ]),
    ]);
  const functions = header.functions.map((declaration) => {
    const { result, name, parameters } = declaration;
    const list = parameters.map((one) => `${parameterType(header, declaration, one)} @${one.name}`);
    return [
      "[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]",
      `internal static extern ${plainTypes[result] ?? "IntPtr"} anagura_${name}(${list.join(", ")});`,
    ];
  });
  const members = spaced([library, [...constants, ...layout], ...structs, ...functions]);
  const usings = ["System", "System.Runtime.InteropServices"];
  return file(usings, [block("internal static class Native", members)]);
}

/** @type {(step: Step, setting: Setting) => string} */
const enumName = (step, setting) => step.type + pascal(setting.name);

/** @type {(step: Step, setting: Setting) => string} */
function propertyName(step, setting) {
  const name = pascal(setting.name);
  return name === step.type ? `${name}Setting` : name; // No member may have the name of its class.
}

/** @param {Step} step */
function stepClass(step) {
  const properties = step.settings.map((setting) => {
    const type = {
      integer: "int?",
      range: "IntRange?",
      boolean: "bool?",
      choice: `${enumName(step, setting)}?`,
      point: "Cell?",
      text: "string",
    }[setting.type];
    const declaration = `public ${type} ${propertyName(step, setting)} { get; set; }`;
    return [summary(fullHelp(setting)), declaration];
  });
  const writes = step.settings.map((setting) => {
    const choices = setting.type === "choice" ? `, "${setting.choices.join(" ")}"` : "";
    const value = `${choices && "(int?)"}${propertyName(step, setting)}`;
    return `writer.Write("${setting.name}", ${value}${choices});`;
  });
  return [
    summary(step.help),
    ...block(
      `public sealed class ${step.type} : RecipeStep`,
      spaced([
        ...properties,
        [`internal override string StepName => "${step.name}";`],
        block("internal override void WriteTo(SettingWriter writer)", writes),
      ]),
    ),
  ];
}

/** @type {(step: Step, setting: Setting) => string[]} */
const choiceEnum = (step, setting) => [
  summary(setting.help),
  ...block(
    `public enum ${enumName(step, setting)}`,
    setting.choices.flatMap((name) => [summary(`"${name}" in text.`), `${pascal(name)},`]),
  ),
];

/** @param {Step[]} steps */
export function stepClasses(steps) {
  const parts = steps.flatMap((step) => [
    ...step.settings.filter(({ type }) => type === "choice").map((one) => choiceEnum(step, one)),
    stepClass(step),
  ]);
  return file([], parts);
}
