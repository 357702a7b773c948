/* A flat image whose first byte is its entry. Zeroed data is part of the image. */
ENTRY(entry)
SECTIONS {
  . = 0x200000;
  .all : { *(.entry) *(.text* .rodata* .data* .got* .bss*) BYTE(0) }
  ASSERT(. <= 0x700000, "the program does not fit below the stack")
  /DISCARD/ : { *(.eh_frame* .note* .comment) }
}
