/** Stops Wrangler and Miniflare from calling home, here and in every program started from here. */
export function keepWranglerOffline() {
  Object.assign(process.env, {
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    WRANGLER_HIDE_BANNER: "true",
    WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
  });
}

/**
 * Without `--` before it, npm keeps `--dry-run` for itself and still runs the script. That must not deploy.
 * @param {NodeJS.ProcessEnv} env
 */
export function deployCommand(env) {
  return env.npm_config_dry_run === "true" ? "wrangler deploy --dry-run" : "wrangler deploy";
}
