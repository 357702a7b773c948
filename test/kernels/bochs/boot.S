// A boot sector that enters long mode with AVX-512 enabled, and runs the program after it.
        .code16
        .globl _start
_start: cli
        cld
        xor %ax, %ax
        mov %ax, %ds
        mov %ax, %es
        mov $0x1000, %di                // page tables: map the first 8 MiB to itself
        mov $0x3000, %cx
        rep stosb
        movw $0x2003, 0x1000
        movw $0x3003, 0x2000
        .irp page, 0, 1, 2, 3
        movl $(\page << 21 | 0x83), 0x3000 + 8 * \page
        .endr
        mov $0x1000, %eax
        mov %eax, %cr3
        mov $0x40620, %eax              // PAE, OSFXSR, OSXMMEXCPT, OSXSAVE
        mov %eax, %cr4
        mov $0xc0000080, %ecx           // EFER: long mode
        rdmsr
        or $0x100, %ax
        wrmsr
        lgdt descriptors
        mov $0x80000023, %eax           // paging, protection and native floating point
        mov %eax, %cr0
        ljmp $8, $long_mode

        .code64
long_mode:
        mov $0x800000, %esp
        mov $0xe7, %eax                 // XCR0: x87, SSE, AVX and AVX-512
        xor %ecx, %ecx
        xor %edx, %edx
        xsetbv

        mov $0x200000, %edi             // read the program's sectors, by ATA PIO
        mov $1, %ebx
sector: mov $0x1f2, %dx
        .irp byte, $1, %bl, %bh, $0, $0xe0, $0x20
        mov \byte, %al
        out %al, %dx
        inc %dx
        .endr
        dec %dx
busy:   in %dx, %al
        test $8, %al
        jz busy
        mov $0x1f0, %dx
        mov $256, %ecx
        rep insw
        inc %ebx
        cmp $(SECTORS), %ebx
        jbe sector

        mov $0x200000, %eax
        call *%rax
        mov $0x8900, %dx                // Bochs quits on this word
        mov $shutdown, %esi
        mov $8, %ecx
        rep outsb
        hlt

shutdown:
        .ascii "Shutdown"
descriptors:                            // the unused first entry holds the table's own address
        .word 15
        .long descriptors
        .word 0
        .quad 0x00209a0000000000
        .org 510
        .word 0xaa55
