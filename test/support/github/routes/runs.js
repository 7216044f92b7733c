import { HttpError } from '../../server.js';
import { found, page, repositoryRoutes } from '../rest.js';
import { blobUrl, isLive } from './artifacts.js';

/** Workflow runs, their approvals, and the REST view of their artifacts. */
export function runRoutes(world) {
  const runOf = ({ params }) => found(world.runs.find(({ id }) => id === Number(params.run_id)));
  const artifactOf = ({ params }) =>
    found(world.artifacts.find(({ id }) => id === Number(params.artifact_id)));
  const branchOf = (run) => run.headBranch ?? run.ref.replace(/^refs\/(heads|tags)\//, '');
  const headOf = (run) => ({ head_branch: branchOf(run), head_sha: run.headSha ?? run.sha });

  function describeRun(run) {
    return {
      ...headOf(run),
      id: run.id,
      name: run.workflow,
      path: run.path,
      event: run.event,
      status: run.conclusion ? 'completed' : 'in_progress',
      conclusion: run.conclusion ?? null,
      run_number: run.number,
      run_attempt: run.attempt,
      created_at: run.createdAt,
      html_url: world.link(`/actions/runs/${run.id}`),
      actor: world.user(run.actor),
      triggering_actor: world.user(run.triggeringActor ?? run.actor),
      repository: world.describeRepository(),
      head_repository: world.describeRepository(run.headRepository),
    };
  }

  /** A job is listed under its title, which a workflow may set to anything. */
  function listJobs(request) {
    const [run, attempt] = [runOf(request), Number(request.params.attempt_number)];
    const all = [...world.jobs.values()].filter((job) => job.run === run && job.attempt === attempt);
    const describe = ({
      id,
      name,
      title = `Deploy / ${name}`,
      status,
      conclusion = null,
      runner,
      startedAt,
    }) => ({
      ...{ id, run_id: run.id, run_attempt: attempt, name: title, status, conclusion },
      ...{ runner_name: runner, started_at: startedAt },
    });
    return page(request, all, (slice) => ({ total_count: all.length, jobs: slice.map(describe) }));
  }

  function describeArtifact(artifact) {
    const { id, name, digest, run, zip, createdAt: created_at, expiresAt: expires_at } = artifact;
    const workflow_run = {
      id: run.id,
      repository_id: 1,
      head_repository_id: world.describeRepository(run.headRepository).id,
      ...headOf(run),
    };
    return {
      id,
      name,
      digest,
      size_in_bytes: zip.length,
      expired: !isLive(world, artifact),
      created_at,
      expires_at,
      workflow_run,
    };
  }

  function listArtifacts(request, run) {
    const { name } = request.query;
    const all = world.artifacts.filter(
      (artifact) => (!run || artifact.run === run) && (!name || artifact.name === name),
    );
    return page(request, all.reverse(), (slice) => ({
      total_count: all.length,
      artifacts: slice.map(describeArtifact),
    }));
  }

  function download(request) {
    const artifact = artifactOf(request);
    if (!isLive(world, artifact)) throw new HttpError(410, 'Artifact has expired');
    return { status: 302, headers: { location: blobUrl(world, artifact) } };
  }

  function remove(request) {
    world.artifacts.splice(world.artifacts.indexOf(artifactOf(request)), 1);
    return { status: 204 };
  }

  const read = (handle) => ['actions=read', handle];
  return repositoryRoutes(world, {
    'GET /actions/runs/{run_id}': read((request) => ({ body: describeRun(runOf(request)) })),
    'GET /actions/runs/{run_id}/approvals': read((request) => ({ body: runOf(request).approvals })),
    'GET /actions/runs/{run_id}/attempts/{attempt_number}/jobs': read(listJobs),
    'GET /actions/runs/{run_id}/artifacts': read((request) => listArtifacts(request, runOf(request))),
    'GET /actions/artifacts': read((request) => listArtifacts(request)),
    'GET /actions/artifacts/{artifact_id}': read((request) => ({
      body: describeArtifact(artifactOf(request)),
    })),
    'GET /actions/artifacts/{artifact_id}/{archive_format}': read(download),
    'DELETE /actions/artifacts/{artifact_id}': ['actions=write', remove],
  });
}
