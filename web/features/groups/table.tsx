import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type ClimbScore,
  type GroupTable,
  isClimbScore,
  type Member,
  type Score,
} from "../../../shared/people/group.ts";
import { dailyGames } from "../../storage/day.ts";
import { figure } from "../../text/format.ts";
import { shell, groups as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { ScoreMark, scoreLine } from "../../ui/score-mark.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import { leaveGroup, removeMember, seatsIn } from "./actions.ts";
import { HeightMark, heightLine } from "./height-mark.tsx";
import { MemberName } from "./member-name.tsx";

function climbOf({ results }: Member): ClimbScore | undefined {
  return isClimbScore(results.climb) ? results.climb : undefined;
}

function lineOf(score: Score | undefined): string {
  return isClimbScore(score) ? heightLine(score) : scoreLine(score);
}

/** A row for each member, which opens to say how each game went. */
export function Table({ table }: { table: GroupTable }): VNode {
  const [openSeat, setOpenSeat] = useState<number>();
  const { members, owner } = table;
  const games = dailyGames(table.language, table.date);
  const { mine } = seatsIn(table);
  if (members.length === 0) return <p>{text.nobody}</p>;
  return (
    <table class="group-table" style={{ "--columns": games.length + 1 }}>
      <thead>
        <tr>
          <th scope="col">
            <span class="spoken">{text.member}</span>
          </th>
          {games.map((game) => (
            <th scope="col" key={game} aria-label={shell.games[game]}>
              {text.games[game]}
            </th>
          ))}
          <th scope="col">{text.week}</th>
        </tr>
      </thead>
      {members.map((member) => {
        const { seat, rank, week } = member;
        const isYou = mine.some((each) => each.seat === seat);
        const isOpen = seat === openSeat;
        return (
          <tbody key={seat} aria-current={isYou}>
            <tr onClick={() => setOpenSeat(isOpen ? undefined : seat)}>
              <th scope="row">
                <button type="button" aria-expanded={isOpen}>
                  <span class="place" data-first={rank === 1 && week > 0} translate={false}>
                    {week > 0 && figure(rank)}
                  </span>
                  <span>
                    <MemberName member={member} members={members} />{" "}
                    <small>
                      <LiveText>{text.roles(isYou, seat === owner)}</LiveText>
                    </small>
                  </span>
                </button>
              </th>
              {games.map((game) => (
                <td key={game}>
                  {game === "climb" ? (
                    <HeightMark score={climbOf(member)} />
                  ) : (
                    <ScoreMark score={member.results[game]} />
                  )}
                </td>
              ))}
              <td class="week-points" translate={false}>
                {figure(week)}
              </td>
            </tr>
            {isOpen && (
              <tr>
                <td colSpan={games.length + 2}>
                  <Details table={table} member={member} />
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}

function Details({ table, member }: { table: GroupTable; member: Member }): VNode {
  const { mine, owning } = seatsIn(table);
  const held = mine.find(({ seat }) => seat === member.seat);
  return (
    <div class="member-details">
      <dl>
        {dailyGames(table.language, table.date).map((game) => (
          <Fragment key={game}>
            <dt>{shell.games[game]}</dt>
            <dd>
              <LiveText>{lineOf(member.results[game])}</LiveText>
            </dd>
          </Fragment>
        ))}
      </dl>
      {owning && !held && (
        <Confirm
          label={text.remove}
          question={
            <>
              {text.removeQuestion(<MemberName member={member} members={table.members} />)}{" "}
              {text.removingCloses}
            </>
          }
          answer={text.remove}
          attempt={() => removeMember(owning, member.seat)}
        />
      )}
      {held && held !== owning && mine.length > 1 && (
        <Confirm
          label={text.giveUpSeat}
          question={text.giveUpSeatQuestion}
          answer={text.remove}
          attempt={() => leaveGroup([held])}
        />
      )}
    </div>
  );
}
