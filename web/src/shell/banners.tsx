import { engineStatus, retryEngine } from "../engine/client";
import { applyUpdate, updateReady } from "../offline";
import { cannotSave } from "../storage/local";

/** Conditions that last: no engine, no storage, a new version. */
export function Banners() {
  const status = engineStatus.value;
  return (
    <div class="banners" role="status">
      {status.state === "failed" && (
        <p>
          The game engine could not load. {status.reason}
          <button type="button" class="button" onClick={() => retryEngine()}>
            Try again
          </button>
        </p>
      )}
      {cannotSave.value && <p>Cannot save: storage is blocked or full. You can still play.</p>}
      {updateReady.value && !cannotSave.value && (
        <p>
          A new version is ready. Your game is kept.
          <button type="button" class="button" onClick={() => applyUpdate()}>
            Update
          </button>
        </p>
      )}
    </div>
  );
}
