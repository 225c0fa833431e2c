/* Takes a copy's static initialisers and finalisers from the system, which would run every copy's, for choose.cpp. */
SECTIONS {
  .data.cellfall_hooks 0 : ALIGN(8) {
    cellfall_init = .;
    *(SORT_BY_INIT_PRIORITY(.init_array.*)) *(.init_array)
    cellfall_fini = .;
    *(SORT_BY_INIT_PRIORITY(.fini_array.*)) *(.fini_array)
    cellfall_end = .;
    QUAD(0) /* keeps the section, and makes it plain data */
  }
}
