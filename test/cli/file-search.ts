import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

/** Each file under the folder that holds one of the secrets, in UTF-8 or UTF-16, with the secret. */
export function findSecrets(folder, secrets) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .flatMap((file) => {
      const bytes = readFileSync(file);
      return secrets
        .filter((secret) => bytes.includes(secret) || bytes.includes(secret, 0, "utf16le"))
        .map((secret) => `${relative(folder, file)}: ${secret}`);
    });
}
