// Follows pkg/jsonnet/native/funcs.go of grafana/tanka v0.38.0.

import { sha256 } from "../../../manifest/digest.ts";
import { compileGoRegexp } from "../../../manifest/go-regexp.ts";
import type { Json } from "../../../manifest/json.ts";
import { code } from "../../../manifest/messages.ts";
import { RenderError } from "../../failure.ts";
import { documentsOf, type NativeFunctions } from "../functions.ts";

/** The two that write text lay it out otherwise than Tanka does, and alike on both sides. */
const CODE = String.raw`{
  parseJson(json): std.parseJson(json),
  manifestJsonFromJson(json, indent): std.manifestJsonEx(std.parseJson(json), std.repeat(" ", indent)) + "\n",
  manifestYamlFromJson(json): std.manifestYamlDoc(std.parseJson(json)) + "\n",
  escapeStringRegex(str): std.join("", [(if std.member("\\.+*?()|[]{}^$", c) then "\\" else "") + c for c in std.stringChars(str)]),
  parseYaml(yaml): ask("parseYaml", [yaml]),
  sha256(str): ask("sha256", [str]),
  regexMatch(regex, string): ask("regexMatch", [regex, string]),
  regexSubst(regex, src, repl): ask("regexSubst", [regex, src, repl]),
  helmTemplate(name, chart, opts): ask("helmTemplate", [name, chart, opts]),
  kustomizeBuild(path, opts): ask("kustomizeBuild", [path, opts]),
}`;

/** `render` answers the two functions that run another renderer. */
export function tankaFunctions(render?: NativeFunctions["answer"]): NativeFunctions {
  return {
    code: CODE,
    async answer(name, args): Promise<Json> {
      const [first, second, third] = args;
      if (name === "parseYaml") return documentsOf(first, "kustomize");
      if (name === "sha256" && typeof first === "string") return sha256(first);
      const pattern = name.startsWith("regex") && typeof first === "string" ? compileGoRegexp(first) : undefined;
      if (pattern && typeof second === "string")
        return typeof third === "string" ? pattern.replace(second, third) : pattern.test(second);
      if (render && (name === "helmTemplate" || name === "kustomizeBuild")) return render(name, args);
      throw new RenderError("unsupported", `It calls Tanka's ${code(name)} in a way that Rollcall does not answer`);
    },
  };
}
