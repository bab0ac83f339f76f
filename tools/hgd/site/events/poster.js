/** A site that was built without its address finds it out here, for the poster's QR code. */

import { renderSVG } from "../../web/vendor/uqr.js";

const url = new URL("..", location.href);
const isPrivate = /^(localhost|127\.[\d.]+|\[::1\]|)$/.test(url.hostname);

document
  .querySelector(".poster .code")
  ?.insertAdjacentHTML("afterbegin", renderSVG(url.href, { ecc: "M", border: 4 }));
document.querySelector(".poster .address")?.append(url.host + decodeURI(url.pathname));
document.querySelector("#only-here")?.toggleAttribute("hidden", !isPrivate);
