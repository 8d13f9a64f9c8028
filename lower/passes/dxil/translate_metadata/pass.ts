// Writes the metadata from which a driver learns about a shader: versions, resources and entries.

import { MODULE_INFO } from "../../../dxil/entries.ts";
import { RESOURCES } from "../../../dxil/resources/resource_map.ts";
import { ROOT_SIGNATURES } from "../../../dxil/root_signature/analysis.ts";
import { SHADER_FLAGS } from "../../../dxil/shader_flags.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";
import { cleanModuleMetadata, translateAttachments } from "./cleanup.ts";
import { entryRecords, profileOf } from "./entry_records.ts";
import { record } from "./record.ts";
import { resourceRecords } from "./resource_records.ts";

export const translateMetadata: ModulePass = {
  name: "dxil-translate-metadata",
  title: "DXIL Translate Metadata",
  reports: "faults of the shader",
  needs: [RESOURCES, MODULE_INFO, SHADER_FLAGS],
  keeps: "all",
  run(context: PassContext): void {
    const { module, release } = context;
    // The cleanup deletes what this analysis reads.
    if (release.translationCleansMetadata) context.analysis(ROOT_SIGNATURES);
    writeVersions(context);
    const resources = resourceRecords(context);
    if (resources) module.namedMetadata.set("dx.resources", [resources]);
    module.namedMetadata.set("dx.entryPoints", entryRecords(resources, context));
    if (release.translationCleansMetadata) cleanModuleMetadata(context);
    translateAttachments(context);
  },
};

function writeVersions(context: PassContext): void {
  const { context: owner, namedMetadata } = context.module;
  const { shaderModel, dxilVersion, validatorVersion, hasValidatorVersion } = context.analysis(
    MODULE_INFO,
  );
  if (hasValidatorVersion) {
    const { major, minor } = validatorVersion;
    namedMetadata.set("dx.valver", [record(owner, [major, minor])]);
  }
  const model = [profileOf(context), shaderModel.major, shaderModel.minor];
  namedMetadata.set("dx.shaderModel", [record(owner, model)]);
  namedMetadata.set("dx.version", [record(owner, [dxilVersion.major, dxilVersion.minor])]);
}
