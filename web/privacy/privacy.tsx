import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Page } from "../ui/page.tsx";
import { eraseFromDevice, eraseFromServer } from "./erase.ts";

export function Privacy(): VNode {
  return (
    <Page title="Privacy">
      {location.hash === "#deleted" && (
        <p role="status">
          <b>Your data has been deleted from this device.</b>
        </p>
      )}
      <p>
        There is no account, no cookie, no advertising and no analytics. The app talks to this site alone.
      </p>
      <h2>On this device</h2>
      <p>
        Your games and when you played them, your settings, and your name and seats in races. They stay until
        you or your browser delete them.
      </p>
      <h2>On the server</h2>
      <p>
        From a game's first move: its puzzle, with any word and clue that you typed, its moves and their
        times, under a random id. For a race, also each player's name, which anyone with its link can see. The
        server forgets each 30 days after its last activity. No solo game is stored with anything that says
        whose it is.
      </p>
      <p>
        Your network address is counted for a minute, to limit new games, and is not stored with them. Whoever
        hosts this site handles its traffic. On Cloudflare, deleted storage can be recovered by the host for
        30 more days.
      </p>
      <h2>Delete your data</h2>
      <Eraser />
    </Page>
  );
}

const MESSAGES = {
  idle: "This deletes your games here and on the server, and your name from your races. Sealed games that others made stay theirs.",
  asking: "Your history and streaks will be gone for good, unless you have exported them. Delete everything?",
  working: "Deleting…",
  unreached:
    "The server did not answer, so this device still has everything. Try again, or let the server forget your games in 30 days.",
};

function Eraser(): VNode {
  const [state, setState] = useState<keyof typeof MESSAGES>("idle");
  const erase = async (): Promise<void> => {
    setState("working");
    if (await eraseFromServer()) await eraseFromDevice();
    else setState("unreached");
  };
  const choices = {
    idle: { "Delete my data": () => setState("asking") },
    asking: { "Keep it": () => setState("idle"), "Delete everything": erase },
    working: {},
    unreached: { "Try again": erase, "Delete from this device only": eraseFromDevice },
  }[state];
  return (
    <>
      <p role="status">{MESSAGES[state]}</p>
      <div class="buttons">
        {Object.entries(choices).map(([label, onClick], index) => (
          // Keyed by place, so that the focus goes from "Delete my data" to "Keep it".
          <button
            key={index}
            type="button"
            class={label.startsWith("Delete") ? "button danger" : "button"}
            onClick={onClick}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}
