// A first visit opens today's In And Out. Importing its parts here puts them in the first script, which saves
// that visit a round trip. Every other board and pack loads when it is asked for.
import "../../shared/packs/in-and-out-dailies.ts";
import "../boards/in-and-out/board.tsx";
