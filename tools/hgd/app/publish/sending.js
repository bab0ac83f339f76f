// The question that follows a hand-in, on whichever page its sender comes back to.

import { html } from "../drawing.js";
import { Button } from "../parts.js";
import { reply } from "../reply.js";
import { device } from "../screen.js";
import { markAsSent, sendingKey } from "./contents.js";

export function DidItGo() {
  function sent() {
    markAsSent(device);
    reply.value = html`<p><b>Thank you.</b> It will be on this site once it is taken in.</p>`;
  }
  if (!device.setting(sendingKey(device))) return null;
  return html`<div class="notice" id="did-it-go">
    <p>Has it gone?</p>
    <p class="row"><${Button} onClick=${sent}>I have sent it<//><${Button} onClick=${() => device.setSetting(sendingKey(device), null)}>I won't<//></p>
  </div>`;
}
