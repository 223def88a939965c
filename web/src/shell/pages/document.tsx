/** A whole page as the build writes it. The app then draws its own part again, in the same place. */
import { options } from "preact";
import { renderToString } from "preact-render-to-string";
import { NAMES } from "../../language/choice";
import { language } from "../../language/current";
import { folderOf, linkTo, page } from "../../language/page";
import { _ } from "../../language/words";
import { App, PAGE_TITLE, variant } from "../app";
import { Below } from "./below";

// In HTML this attribute is a word, and the renderer would leave out a `false`.
const nextHook = options.vnode;
options.vnode = (node) => {
  const props = node.props as { translate?: unknown };
  if (props.translate === false) props.translate = "no";
  nextHook?.(node);
};

const DESCRIPTION =
  variant?.description ??
  _(
    "Play Sevens Out, the dice game, and Sevens, the card game, with friends or against the computer. Both are solved, and both work offline.",
  );

/** What search engines and shared links show. `sevens site --url` makes its addresses whole. */
function Listing() {
  return (
    <>
      <title>{PAGE_TITLE}</title>
      <meta name="description" content={DESCRIPTION} />
      {[...Object.keys(NAMES), "x-default"].map((code) => (
        <link
          key={code}
          rel="alternate"
          hreflang={code}
          href={linkTo(folderOf(code in NAMES ? code : "en", page.slug))}
        />
      ))}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content="Sevens" />
      <meta property="og:title" content={PAGE_TITLE} />
      <meta property="og:description" content={DESCRIPTION} />
      <meta property="og:image" content={linkTo(`previews/${page.slug || "home"}.png`)} />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

function Head({ files }: { files: PageFiles }) {
  const words = LANGUAGES[language.code]?.file.name;
  return (
    <head>
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content={files.policy} />
      <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
      <Listing />
      <meta name="version" content="%VERSION%" />
      <meta name="color-scheme" content="light dark" />
      <meta name="theme-color" content="#0c4733" />
      <meta name="referrer" content="no-referrer" />
      <link rel="icon" href={linkTo("icons/icon.svg")} type="image/svg+xml" />
      <link rel="apple-touch-icon" href={linkTo("icons/apple-touch.png")} />
      <link rel="manifest" href={linkTo("manifest.webmanifest")} />
      <link rel="stylesheet" href={linkTo("%STYLE%")} />
      <script type="module" src={linkTo(files.script)} />
      {files.chunks.map((chunk) => (
        <link key={chunk} rel="modulepreload" href={linkTo(chunk)} />
      ))}
      {words && <link rel="preload" as="fetch" crossorigin="anonymous" href={linkTo(words)} />}
      {/* Last, or the browser would ask for nothing else until this had come. It still runs first. */}
      <script src={linkTo(files.early)} />
    </head>
  );
}

export function pageHtml(files: PageFiles): string {
  const html = renderToString(
    <html
      lang={language.code}
      data-root={page.root}
      data-slug={page.slug || undefined}
      data-language={page.language || undefined}
    >
      <Head files={files} />
      <body>
        <p id="too-old" lang="en" hidden>
          This browser is too old for Sevens, which needs Safari 16.4, Chrome 112 or Firefox 115, or
          later. On an iPhone or iPad, every browser needs iOS 16.4 or later.
        </p>
        <noscript>
          <p>{_("To play, turn on JavaScript. The guides can be read without it.")}</p>
        </noscript>
        <div id="app" data-built>
          <App />
        </div>
        {variant && <Below variant={variant} />}
      </body>
    </html>,
  );
  // No button works until the app has drawn it again.
  return `<!doctype html>\n${html.replaceAll("<button ", "<button inert ")}\n`;
}
