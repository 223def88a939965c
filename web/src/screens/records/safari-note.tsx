import { isIPhoneOrIPad } from "../../engine/device";
import { _ } from "../../language/words";

/** Safari erases what a site has stored, unless it is installed, and never offers to install it. */
export function SafariNote() {
  const isSafari = isIPhoneOrIPad || navigator.vendor.startsWith("Apple");
  if (!isSafari || matchMedia("(display-mode: standalone)").matches) return null;
  return (
    <section>
      <h2>{_("Keep your records")}</h2>
      <p>
        {_(
          "Safari erases a site’s games and records after seven days without a visit. An installed copy is spared.",
        )}{" "}
        {isIPhoneOrIPad
          ? _("To install, choose Share, then Add to Home Screen.")
          : _("To install, choose File, then Add to Dock.")}
      </p>
      <p>{_("The installed copy starts empty, so Export here first, and Import there.")}</p>
    </section>
  );
}
