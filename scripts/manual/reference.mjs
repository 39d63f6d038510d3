// The API reference, which is made from the very types that the package ships.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Converter, TypeScript } from "typedoc";
import { root } from "../shell.mjs";

const { name, exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Each thing that a program can import, with its file of types. @type {{ name: string, types: string }[]} */
export const ENTRIES = Object.entries(exports).flatMap(([path, { types }]) =>
  types ? { name: path.replace(".", name), types } : [],
);

/** Calls each module what a program imports it as. @param {import("typedoc").ProjectReflection} project */
export function nameEntries(project) {
  for (const module of project.children ?? []) {
    const files = [`./pkg/dist/${module.name}.d.ts`, `./pkg/dist/${module.name}/index.d.ts`];
    module.name = ENTRIES.find(({ types }) => files.includes(types))?.name ?? module.name;
  }
}

/**
 * The compiler works `Frozen<Plan>` out field by field, which takes megabytes for one function. As written, it is a link.
 * @param {import("typedoc").Application} app
 */
export function keepTypesAsWritten({ converter }) {
  converter.on(Converter.EVENT_CREATE_SIGNATURE, (context, signature, declaration) => {
    if (!declaration || !TypeScript.isFunctionDeclaration(declaration)) return;
    for (const [index, parameter] of (signature.parameters ?? []).entries()) {
      context.project.removeTypeReflections(parameter.type);
      const scope = context.withScope(signature).withScope(parameter);
      parameter.type = converter.convertType(scope, declaration.parameters[index]?.type);
    }
    context.project.removeTypeReflections(signature.type);
    signature.type = converter.convertType(context.withScope(signature), declaration.type);
  });
}
