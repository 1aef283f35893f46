// Every page but the referee's.

import { enhanceForms } from "./forms.js";
import { followLive } from "./live.js";
import { onEveryUpdate } from "./morph.js";
import { followMyTeam } from "./my-team.js";

onEveryUpdate(() => {
  for (const time of document.querySelectorAll("time")) {
    const day = "clock" in time.dataset ? {} : { dateStyle: "medium" };
    time.textContent = new Date(time.dateTime).toLocaleString([], { ...day, timeStyle: "short" });
  }
});
enhanceForms();
followLive();
followMyTeam();
