// What the generators need of the TypeScript source. Vite loads this file, and so compiles each module once.
export { exitCodeOf } from '../../src/base/refusal.ts';
export { programOf } from '../../src/cli/program.ts';
export { actions } from '../../src/config/actions.ts';
export { engineCommands, engineFlags } from '../../src/config/engine-flags.ts';
export { configSchema } from '../../src/config/file.ts';
export { infoOf } from '../../src/config/inputs.ts';
export { capabilities, floor } from '../../src/engine/capabilities.ts';
export { backends } from '../../src/engine/places/backends.ts';
export { choosersOf } from '../../src/engine/places/place.ts';
export { versionFilesOf } from '../../src/engine/version-files.ts';
export { terragruntFloor } from '../../src/kinds/terragrunt/program.ts';
export { workflowsOf } from '../../src/setup/init/files.ts';
export { pipelineOf } from '../../src/setup/init/pipeline.ts';
