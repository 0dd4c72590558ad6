/** Makes a class that has that pupil, a list that is late and one that is not yet due. Gives its path. */
export async function classWith(site, name) {
  const { id, token } = await site.api("POST", "/groups", { title: "3B", class: true });
  const path = `/groups/${id}`;
  const list = { title: "W".repeat(60), game: "jumble", entries: [{ word: "planet" }] };
  for (const due of ["2020-09-30", "2099-09-30"])
    await site.api("PUT", `${path}/lists/${due}`, { list, due }, token);
  await site.api("POST", `${path}/roster`, { names: [name] }, token);
  return path;
}
