/** Set by the engine once it runs. */
declare const diplomatEngine: import("./types").Call;
