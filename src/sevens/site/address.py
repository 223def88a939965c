"""What the site gains once its public address is known: whole links, and a sitemap."""

import re
from html import escape
from urllib.parse import quote, urljoin, urlsplit

from sevens.game import SevensError
from sevens.text.words import quoted

_PAGE = "index.html"
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*\.?(:\d+)?|\[[\da-f:.]+\](:\d+)?")
# The links that search engines and previews accept only whole, as the build writes them.
_LINK = re.compile(r'(<link rel="alternate" [^>]*href=|<meta property="og:image" content=)"(.*?)"')


def read_address(text: str) -> str:
    """The address of the site's folder, with its final slash."""
    refusal = SevensError(
        f"--url takes an address such as https://example.org/sevens/, not {quoted(text)}."
    )
    try:
        parts = urlsplit(text.strip())
        host = parts.netloc.lower().encode("idna").decode()
        has_usable_port = parts.port != 0
    except ValueError:
        raise refusal from None
    is_on_the_web = parts.scheme in ("http", "https") and _HOST.fullmatch(host) and has_usable_port
    if not is_on_the_web or parts.query or parts.fragment:
        raise refusal
    folder = quote(parts.path.removesuffix(f"/{_PAGE}").rstrip("/"), safe="/%")
    return f"{parts.scheme}://{host}{folder}/"


def published_at(address: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """The site's files, by name, as they should be at this address."""
    pages = {name: address + name.removesuffix(_PAGE) for name in files if name.endswith(_PAGE)}
    placed = {name: _placed(files[name].decode(), url).encode() for name, url in pages.items()}
    return {**files, **placed, "sitemap.xml": _sitemap(sorted(pages.values())).encode()}


def _placed(page: str, url: str) -> str:
    page = _LINK.sub(lambda link: f'{link[1]}"{escape(urljoin(url, link[2]))}"', page)
    canonical = f'<link rel="canonical" href="{escape(url)}"/>'
    shared = f'<meta property="og:url" content="{escape(url)}"/>'
    return page.replace("</title>", f"</title>{canonical}{shared}", 1)


def _sitemap(urls: list[str]) -> str:
    entries = "".join(f"<url><loc>{escape(url)}</loc></url>\n" for url in urls)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )
