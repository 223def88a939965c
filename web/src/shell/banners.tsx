import { engineStatus, retryEngine } from "../engine/client";
import { _ } from "../language/words";
import { updateReady } from "../offline";
import { cannotSave } from "../storage/local";
import { Button } from "../ui/button";

/** Conditions that last: no engine, no storage, a new version. */
export function Banners() {
  const status = engineStatus.value;
  return (
    <div class="banners" role="status">
      {status.state === "failed" && (
        <p>
          {_("The game engine could not load.")} {status.reason}
          <Button onClick={retryEngine}>{_("Try again")}</Button>
        </p>
      )}
      {cannotSave.value && (
        <p>{_("Cannot save: storage is blocked or full. You can still play.")}</p>
      )}
      {updateReady.value && !cannotSave.value && (
        <p>
          {_("A new version is ready. Your game is kept.")}
          <Button onClick={() => location.reload()}>{_("Update")}</Button>
        </p>
      )}
    </div>
  );
}
