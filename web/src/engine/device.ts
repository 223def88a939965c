/** Every browser on these is WebKit. An iPad poses as a Mac, but no Mac has a touch screen. */
export const isIPhoneOrIPad =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
