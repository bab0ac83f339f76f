// At the end of a game, one tap logs the hour.

import { logPlay } from "../../app/day/log-play.js";
import { byId, field } from "../../web/scripts/elements.js";

const [form, reply] = [byId("logging", HTMLFormElement), byId("logged")];

form.onsubmit = async (event) => {
  event.preventDefault();
  const { slug = "", id } = form.dataset;
  const withOthers = Boolean(field(form, "with_others").value);
  const { isLogged, words } = await logPlay({ game: slug, game_id: id, withOthers });
  reply.classList.toggle("good", isLogged);
  reply.textContent = words;
};
byId("terms").addEventListener("submit", () => reply.replaceChildren());
