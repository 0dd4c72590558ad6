import { useEffect } from "preact/hooks";
import { shell as text } from "../text/messages.ts";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = text.pageTitle(title);
  }, [title]);
}
