// Written by the target `assembly`, from the formulas that kernels/schedule/main.cc lists.
//
// A routine has no branch, and no address that depends on its data. Each line says what it does
// in every lane: a[i] is limb i of the argument a, as it was on entry, and tN is the Nth result.
// Operands are in AT&T's order. What follows an arrow is a store.
#include <cet.h>

.macro begin_routine name, spill_bytes
    .text
    .p2align 6
    .globl \name
    .hidden \name
    .type \name, @function
\name:
    .cfi_startproc
    _CET_ENDBR
    push %rbp
    .cfi_def_cfa_offset 16
    .cfi_offset %rbp, -16
    mov %rsp, %rbp
    .cfi_def_cfa_register %rbp
    and $-32, %rsp
    sub $\spill_bytes, %rsp
.endm

.macro end_routine name
    leave
    .cfi_def_cfa %rsp, 8
    ret
    .cfi_endproc
    .size \name, . - \name
.endm

// multiply_into<P384Avx2>(out in %rdi, a in %rsi, b in %rdx)
begin_routine limbslice_p384_avx2_multiply, 416
    vmovapd     0(%rsi), %ymm0                   // a[0]
    vpmuldq     0(%rdx), %ymm0, %ymm1            // t1 = a[0] * b[0]
    vpmuldq     32(%rdx), %ymm0, %ymm2           // t2 = a[0] * b[1]
    vmovapd     32(%rsi), %ymm3                  // a[1]
    vpmuldq     0(%rdx), %ymm3, %ymm4            // t3 = a[1] * b[0]
    vpmuldq     64(%rdx), %ymm0, %ymm5           // t4 = a[0] * b[2]
    vpmuldq     32(%rdx), %ymm3, %ymm6           // t5 = a[1] * b[1]
    vmovapd     64(%rsi), %ymm7                  // a[2]
    vpmuldq     0(%rdx), %ymm7, %ymm8            // t6 = a[2] * b[0]
    vpaddq      .Lk2(%rip), %ymm1, %ymm1         // t7 = t1 + k2
    vpmuldq     96(%rdx), %ymm0, %ymm9           // t8 = a[0] * b[3]
    vpmuldq     64(%rdx), %ymm3, %ymm10          // t9 = a[1] * b[2]
    vpaddq      .Lk1(%rip), %ymm1, %ymm1         // t10 = t7 + k1
    vpaddq      %ymm4, %ymm2, %ymm2              // t11 = t2 + t3
    vpmuldq     32(%rdx), %ymm7, %ymm4           // t12 = a[2] * b[1]
    vmovapd     96(%rsi), %ymm11                 // a[3]
    vpmuldq     0(%rdx), %ymm11, %ymm12          // t13 = a[3] * b[0]
    vpsrlq      $29, %ymm1, %ymm13               // t14 = t10 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t15 = t10 & k3
    vpaddq      %ymm6, %ymm5, %ymm5              // t16 = t4 + t5
    vpmuldq     128(%rdx), %ymm0, %ymm6          // t17 = a[0] * b[4]
    vpsllq      $3, %ymm1, %ymm14                // t18 = t15 << 3
    vpaddq      %ymm8, %ymm5, %ymm5              // t19 = t16 + t6
    vpaddq      %ymm10, %ymm9, %ymm9             // t20 = t8 + t9
    vpsllq      $9, %ymm1, %ymm8                 // t21 = t15 << 9
    vpaddq      %ymm14, %ymm2, %ymm2             // t22 = t11 + t18
    vpaddq      %ymm4, %ymm9, %ymm9              // t23 = t20 + t12
    vpmuldq     96(%rdx), %ymm3, %ymm4           // t24 = a[1] * b[3]
    vpmuldq     64(%rdx), %ymm7, %ymm10          // t25 = a[2] * b[2]
    vpaddq      .Lk2(%rip), %ymm2, %ymm2         // t26 = t22 + k2
    vpaddq      %ymm12, %ymm9, %ymm9             // t27 = t23 + t13
    vpmuldq     32(%rdx), %ymm11, %ymm12         // t28 = a[3] * b[1]
    vmovapd     128(%rsi), %ymm14                // a[4]
    vpmuldq     0(%rdx), %ymm14, %ymm15          // t29 = a[4] * b[0]
    vpaddq      %ymm13, %ymm2, %ymm2             // t30 = t26 + t14
    vpsllq      $12, %ymm1, %ymm13               // t31 = t15 << 12
    vmovapd     %ymm1, 0(%rsp)                   // t15 -> stack
    vpmuldq     160(%rdx), %ymm0, %ymm1          // t32 = a[0] * b[5]
    vmovapd     %ymm13, 32(%rsp)                 // t31 -> stack
    vpmuldq     128(%rdx), %ymm3, %ymm13         // t33 = a[1] * b[4]
    vpsrlq      $29, %ymm2, %ymm3                // t34 = t30 >> 29
    vpand       .Lk3(%rip), %ymm2, %ymm2         // t35 = t30 & k3
    vpaddq      %ymm4, %ymm6, %ymm6              // t36 = t17 + t24
    vpmuldq     96(%rdx), %ymm7, %ymm4           // t37 = a[2] * b[3]
    vpsllq      $3, %ymm2, %ymm7                 // t38 = t35 << 3
    vpaddq      %ymm10, %ymm6, %ymm6             // t39 = t36 + t25
    vpaddq      %ymm7, %ymm5, %ymm5              // t40 = t19 + t38
    vpaddq      %ymm12, %ymm6, %ymm6             // t41 = t39 + t28
    vpsllq      $9, %ymm2, %ymm7                 // t42 = t35 << 9
    vpaddq      %ymm13, %ymm1, %ymm1             // t43 = t32 + t33
    vpaddq      .Lk2(%rip), %ymm5, %ymm5         // t44 = t40 + k2
    vpaddq      %ymm15, %ymm6, %ymm6             // t45 = t41 + t29
    vpaddq      %ymm4, %ymm1, %ymm1              // t46 = t43 + t37
    vpmuldq     64(%rdx), %ymm11, %ymm4          // t47 = a[3] * b[2]
    vpaddq      %ymm3, %ymm5, %ymm5              // t48 = t44 + t34
    vpmuldq     32(%rdx), %ymm14, %ymm3          // t49 = a[4] * b[1]
    vmovapd     160(%rsi), %ymm10                // a[5]
    vpmuldq     0(%rdx), %ymm10, %ymm12          // t50 = a[5] * b[0]
    vpsllq      $12, %ymm2, %ymm13               // t51 = t35 << 12
    vpsrlq      $29, %ymm5, %ymm15               // t52 = t48 >> 29
    vpand       .Lk3(%rip), %ymm5, %ymm5         // t53 = t48 & k3
    vmovapd     %ymm2, 64(%rsp)                  // t35 -> stack
    vpmuldq     192(%rdx), %ymm0, %ymm2          // t54 = a[0] * b[6]
    vmovapd     %ymm13, 96(%rsp)                 // t51 -> stack
    vpsllq      $3, %ymm5, %ymm13                // t55 = t53 << 3
    vpaddq      %ymm4, %ymm1, %ymm1              // t56 = t46 + t47
    vpaddq      %ymm13, %ymm9, %ymm9             // t57 = t27 + t55
    vpaddq      %ymm3, %ymm1, %ymm1              // t58 = t56 + t49
    vpsllq      $9, %ymm5, %ymm3                 // t59 = t53 << 9
    vmovapd     32(%rsi), %ymm4                  // a[1]
    vpmuldq     160(%rdx), %ymm4, %ymm13         // t60 = a[1] * b[5]
    vpsubq      %ymm8, %ymm9, %ymm9              // t61 = t57 - t21
    vpaddq      %ymm12, %ymm1, %ymm1             // t62 = t58 + t50
    vmovapd     64(%rsi), %ymm8                  // a[2]
    vpmuldq     128(%rdx), %ymm8, %ymm12         // t63 = a[2] * b[4]
    vmovapd     %ymm3, 128(%rsp)                 // t59 -> stack
    vpmuldq     96(%rdx), %ymm11, %ymm3          // t64 = a[3] * b[3]
    vpaddq      .Lk2(%rip), %ymm9, %ymm9         // t65 = t61 + k2
    vpaddq      %ymm15, %ymm9, %ymm9             // t66 = t65 + t52
    vpaddq      %ymm13, %ymm2, %ymm2             // t67 = t54 + t60
    vpmuldq     64(%rdx), %ymm14, %ymm13         // t68 = a[4] * b[2]
    vpmuldq     32(%rdx), %ymm10, %ymm15         // t69 = a[5] * b[1]
    vpsrlq      $29, %ymm9, %ymm10               // t70 = t66 >> 29
    vpand       .Lk3(%rip), %ymm9, %ymm9         // t71 = t66 & k3
    vpaddq      %ymm12, %ymm2, %ymm2             // t72 = t67 + t63
    vmovapd     192(%rsi), %ymm12                // a[6]
    vpmuldq     0(%rdx), %ymm12, %ymm12          // t73 = a[6] * b[0]
    vmovapd     %ymm1, 160(%rsp)                 // t62 -> stack
    vpsllq      $3, %ymm9, %ymm1                 // t74 = t71 << 3
    vpaddq      %ymm3, %ymm2, %ymm2              // t75 = t72 + t64
    vpaddq      %ymm1, %ymm6, %ymm6              // t76 = t45 + t74
    vpaddq      %ymm13, %ymm2, %ymm2             // t77 = t75 + t68
    vpsllq      $9, %ymm9, %ymm1                 // t78 = t71 << 9
    vpsllq      $12, %ymm5, %ymm3                // t79 = t53 << 12
    vpsubq      %ymm7, %ymm6, %ymm6              // t80 = t76 - t42
    vpaddq      %ymm15, %ymm2, %ymm2             // t81 = t77 + t69
    vpmuldq     224(%rdx), %ymm0, %ymm7          // t82 = a[0] * b[7]
    vpmuldq     192(%rdx), %ymm4, %ymm13         // t83 = a[1] * b[6]
    vpsubq      32(%rsp), %ymm6, %ymm6           // t84 = t80 - t31
    vpaddq      %ymm12, %ymm2, %ymm2             // t85 = t81 + t73
    vpmuldq     160(%rdx), %ymm8, %ymm12         // t86 = a[2] * b[5]
    vpmuldq     128(%rdx), %ymm11, %ymm15        // t87 = a[3] * b[4]
    vpaddq      .Lk2(%rip), %ymm6, %ymm6         // t88 = t84 + k2
    vpaddq      %ymm10, %ymm6, %ymm6             // t89 = t88 + t70
    vpaddq      %ymm13, %ymm7, %ymm7             // t90 = t82 + t83
    vpmuldq     96(%rdx), %ymm14, %ymm10         // t91 = a[4] * b[3]
    vmovapd     160(%rsi), %ymm13                // a[5]
    vmovapd     %ymm5, 32(%rsp)                  // t53 -> stack
    vpmuldq     64(%rdx), %ymm13, %ymm5          // t92 = a[5] * b[2]
    vmovapd     %ymm3, 192(%rsp)                 // t79 -> stack
    vpsrlq      $29, %ymm6, %ymm3                // t93 = t89 >> 29
    vpand       .Lk3(%rip), %ymm6, %ymm6         // t94 = t89 & k3
    vpaddq      %ymm12, %ymm7, %ymm7             // t95 = t90 + t86
    vmovapd     192(%rsi), %ymm12                // a[6]
    vpmuldq     32(%rdx), %ymm12, %ymm12         // t96 = a[6] * b[1]
    vpsllq      $3, %ymm6, %ymm13                // t97 = t94 << 3
    vpaddq      %ymm15, %ymm7, %ymm7             // t98 = t95 + t87
    vpaddq      160(%rsp), %ymm13, %ymm13        // t99 = t62 + t97
    vpaddq      %ymm10, %ymm7, %ymm7             // t100 = t98 + t91
    vmovapd     224(%rsi), %ymm10                // a[7]
    vpmuldq     0(%rdx), %ymm10, %ymm15          // t101 = a[7] * b[0]
    vpsllq      $9, %ymm6, %ymm10                // t102 = t94 << 9
    vpsubq      128(%rsp), %ymm13, %ymm13        // t103 = t99 - t59
    vpaddq      %ymm5, %ymm7, %ymm7              // t104 = t100 + t92
    vpsllq      $12, %ymm9, %ymm5                // t105 = t71 << 12
    vmovapd     %ymm9, 128(%rsp)                 // t71 -> stack
    vpmuldq     256(%rdx), %ymm0, %ymm9          // t106 = a[0] * b[8]
    vpsubq      96(%rsp), %ymm13, %ymm13         // t107 = t103 - t51
    vpaddq      %ymm12, %ymm7, %ymm7             // t108 = t104 + t96
    vpmuldq     224(%rdx), %ymm4, %ymm12         // t109 = a[1] * b[7]
    vmovapd     %ymm5, 96(%rsp)                  // t105 -> stack
    vpmuldq     192(%rdx), %ymm8, %ymm5          // t110 = a[2] * b[6]
    vpaddq      .Lk2(%rip), %ymm13, %ymm13       // t111 = t107 + k2
    vpaddq      %ymm15, %ymm7, %ymm7             // t112 = t108 + t101
    vpmuldq     160(%rdx), %ymm11, %ymm15        // t113 = a[3] * b[5]
    vpaddq      %ymm3, %ymm13, %ymm13            // t114 = t111 + t93
    vpmuldq     128(%rdx), %ymm14, %ymm3         // t115 = a[4] * b[4]
    vpsrlq      $29, %ymm13, %ymm14              // t116 = t114 >> 29
    vpand       .Lk3(%rip), %ymm13, %ymm13       // t117 = t114 & k3
    vpaddq      %ymm12, %ymm9, %ymm9             // t118 = t106 + t109
    vmovapd     160(%rsi), %ymm12                // a[5]
    vpmuldq     96(%rdx), %ymm12, %ymm12         // t119 = a[5] * b[3]
    vmovapd     %ymm10, 160(%rsp)                // t102 -> stack
    vpsllq      $3, %ymm13, %ymm10               // t120 = t117 << 3
    vpaddq      %ymm5, %ymm9, %ymm9              // t121 = t118 + t110
    vpaddq      %ymm10, %ymm2, %ymm2             // t122 = t85 + t120
    vpaddq      %ymm15, %ymm9, %ymm9             // t123 = t121 + t113
    vmovapd     192(%rsi), %ymm5                 // a[6]
    vpmuldq     64(%rdx), %ymm5, %ymm10          // t124 = a[6] * b[2]
    vmovapd     224(%rsi), %ymm15                // a[7]
    vpmuldq     32(%rdx), %ymm15, %ymm15         // t125 = a[7] * b[1]
    vpsubq      %ymm1, %ymm2, %ymm2              // t126 = t122 - t78
    vpaddq      %ymm3, %ymm9, %ymm9              // t127 = t123 + t115
    vmovapd     256(%rsi), %ymm1                 // a[8]
    vpmuldq     0(%rdx), %ymm1, %ymm3            // t128 = a[8] * b[0]
    vpsllq      $9, %ymm13, %ymm1                // t129 = t117 << 9
    vpsubq      192(%rsp), %ymm2, %ymm2          // t130 = t126 - t79
    vpaddq      %ymm12, %ymm9, %ymm9             // t131 = t127 + t119
    vpsllq      $12, %ymm6, %ymm12               // t132 = t94 << 12
    vmovapd     %ymm6, 192(%rsp)                 // t94 -> stack
    vpmuldq     288(%rdx), %ymm0, %ymm6          // t133 = a[0] * b[9]
    vpaddq      .Lk2(%rip), %ymm2, %ymm2         // t134 = t130 + k2
    vpaddq      %ymm10, %ymm9, %ymm9             // t135 = t131 + t124
    vpmuldq     256(%rdx), %ymm4, %ymm10         // t136 = a[1] * b[8]
    vpaddq      %ymm14, %ymm2, %ymm2             // t137 = t134 + t116
    vpaddq      %ymm15, %ymm9, %ymm9             // t138 = t135 + t125
    vpmuldq     224(%rdx), %ymm8, %ymm14         // t139 = a[2] * b[7]
    vpmuldq     192(%rdx), %ymm11, %ymm15        // t140 = a[3] * b[6]
    vpsrlq      $29, %ymm2, %ymm11               // t141 = t137 >> 29
    vpand       .Lk3(%rip), %ymm2, %ymm2         // t142 = t137 & k3
    vpaddq      %ymm3, %ymm9, %ymm9              // t143 = t138 + t128
    vmovapd     128(%rsi), %ymm3                 // a[4]
    vpmuldq     160(%rdx), %ymm3, %ymm3          // t144 = a[4] * b[5]
    vmovapd     %ymm12, 224(%rsp)                // t132 -> stack
    vpsllq      $3, %ymm2, %ymm12                // t145 = t142 << 3
    vpaddq      %ymm10, %ymm6, %ymm6             // t146 = t133 + t136
    vpaddq      %ymm12, %ymm7, %ymm7             // t147 = t112 + t145
    vpaddq      %ymm14, %ymm6, %ymm6             // t148 = t146 + t139
    vmovapd     160(%rsi), %ymm10                // a[5]
    vpmuldq     128(%rdx), %ymm10, %ymm12        // t149 = a[5] * b[4]
    vpmuldq     96(%rdx), %ymm5, %ymm14          // t150 = a[6] * b[3]
    vpsubq      160(%rsp), %ymm7, %ymm7          // t151 = t147 - t102
    vpaddq      %ymm15, %ymm6, %ymm6             // t152 = t148 + t140
    vmovapd     224(%rsi), %ymm15                // a[7]
    vpmuldq     64(%rdx), %ymm15, %ymm15         // t153 = a[7] * b[2]
    vmovapd     256(%rsi), %ymm5                 // a[8]
    vpmuldq     32(%rdx), %ymm5, %ymm5           // t154 = a[8] * b[1]
    vpsubq      96(%rsp), %ymm7, %ymm7           // t155 = t151 - t105
    vpaddq      %ymm3, %ymm6, %ymm6              // t156 = t152 + t144
    vmovapd     288(%rsi), %ymm3                 // a[9]
    vpmuldq     0(%rdx), %ymm3, %ymm3            // t157 = a[9] * b[0]
    vmovapd     %ymm2, 96(%rsp)                  // t142 -> stack
    vpsllq      $9, %ymm2, %ymm2                 // t158 = t142 << 9
    vpaddq      .Lk2(%rip), %ymm7, %ymm7         // t159 = t155 + k2
    vpaddq      %ymm12, %ymm6, %ymm6             // t160 = t156 + t149
    vpsllq      $12, %ymm13, %ymm12              // t161 = t117 << 12
    vpaddq      %ymm11, %ymm7, %ymm7             // t162 = t159 + t141
    vpaddq      %ymm14, %ymm6, %ymm6             // t163 = t160 + t150
    vpmuldq     320(%rdx), %ymm0, %ymm11         // t164 = a[0] * b[10]
    vpmuldq     288(%rdx), %ymm4, %ymm14         // t165 = a[1] * b[9]
    vmovapd     %ymm13, 160(%rsp)                // t117 -> stack
    vpsrlq      $29, %ymm7, %ymm13               // t166 = t162 >> 29
    vpand       .Lk3(%rip), %ymm7, %ymm7         // t167 = t162 & k3
    vpaddq      %ymm15, %ymm6, %ymm6             // t168 = t163 + t153
    vpmuldq     256(%rdx), %ymm8, %ymm15         // t169 = a[2] * b[8]
    vpsllq      $3, %ymm7, %ymm8                 // t170 = t167 << 3
    vpaddq      %ymm5, %ymm6, %ymm6              // t171 = t168 + t154
    vpaddq      %ymm8, %ymm9, %ymm9              // t172 = t143 + t170
    vpaddq      %ymm3, %ymm6, %ymm6              // t173 = t171 + t157
    vpaddq      %ymm14, %ymm11, %ymm11           // t174 = t164 + t165
    vmovapd     96(%rsi), %ymm3                  // a[3]
    vpmuldq     224(%rdx), %ymm3, %ymm5          // t175 = a[3] * b[7]
    vpsubq      %ymm1, %ymm9, %ymm9              // t176 = t172 - t129
    vpaddq      %ymm15, %ymm11, %ymm11           // t177 = t174 + t169
    vmovapd     128(%rsi), %ymm1                 // a[4]
    vpmuldq     192(%rdx), %ymm1, %ymm8          // t178 = a[4] * b[6]
    vpmuldq     160(%rdx), %ymm10, %ymm14        // t179 = a[5] * b[5]
    vpsubq      224(%rsp), %ymm9, %ymm9          // t180 = t176 - t132
    vmovapd     192(%rsi), %ymm15                // a[6]
    vpmuldq     128(%rdx), %ymm15, %ymm15        // t181 = a[6] * b[4]
    vmovapd     224(%rsi), %ymm10                // a[7]
    vpmuldq     96(%rdx), %ymm10, %ymm10         // t182 = a[7] * b[3]
    vmovapd     %ymm7, 224(%rsp)                 // t167 -> stack
    vpsllq      $9, %ymm7, %ymm7                 // t183 = t167 << 9
    vpaddq      .Lk2(%rip), %ymm9, %ymm9         // t184 = t180 + k2
    vpaddq      %ymm5, %ymm11, %ymm11            // t185 = t177 + t175
    vmovapd     256(%rsi), %ymm5                 // a[8]
    vmovapd     %ymm7, 256(%rsp)                 // t183 -> stack
    vpmuldq     64(%rdx), %ymm5, %ymm7           // t186 = a[8] * b[2]
    vpaddq      %ymm13, %ymm9, %ymm9             // t187 = t184 + t166
    vpaddq      %ymm8, %ymm11, %ymm11            // t188 = t185 + t178
    vmovapd     288(%rsi), %ymm8                 // a[9]
    vpmuldq     32(%rdx), %ymm8, %ymm13          // t189 = a[9] * b[1]
    vmovapd     320(%rsi), %ymm8                 // a[10]
    vpmuldq     0(%rdx), %ymm8, %ymm8            // t190 = a[10] * b[0]
    vpsrlq      $29, %ymm9, %ymm5                // t191 = t187 >> 29
    vpand       .Lk3(%rip), %ymm9, %ymm9         // t192 = t187 & k3
    vpaddq      %ymm14, %ymm11, %ymm11           // t193 = t188 + t179
    vmovapd     96(%rsp), %ymm14                 // t142
    vpsllq      $12, %ymm14, %ymm14              // t194 = t142 << 12
    vmovapd     %ymm14, 288(%rsp)                // t194 -> stack
    vpsllq      $3, %ymm9, %ymm14                // t195 = t192 << 3
    vpaddq      %ymm15, %ymm11, %ymm11           // t196 = t193 + t181
    vpaddq      %ymm14, %ymm6, %ymm6             // t197 = t173 + t195
    vpaddq      %ymm10, %ymm11, %ymm11           // t198 = t196 + t182
    vpmuldq     352(%rdx), %ymm0, %ymm10         // t199 = a[0] * b[11]
    vpmuldq     320(%rdx), %ymm4, %ymm14         // t200 = a[1] * b[10]
    vpsubq      %ymm2, %ymm6, %ymm6              // t201 = t197 - t158
    vpaddq      %ymm7, %ymm11, %ymm11            // t202 = t198 + t186
    vmovapd     64(%rsi), %ymm2                  // a[2]
    vpmuldq     288(%rdx), %ymm2, %ymm7          // t203 = a[2] * b[9]
    vpmuldq     256(%rdx), %ymm3, %ymm15         // t204 = a[3] * b[8]
    vpsubq      %ymm12, %ymm6, %ymm6             // t205 = t201 - t161
    vpaddq      %ymm13, %ymm11, %ymm11           // t206 = t202 + t189
    vpmuldq     224(%rdx), %ymm1, %ymm12         // t207 = a[4] * b[7]
    vmovapd     160(%rsi), %ymm13                // a[5]
    vpmuldq     192(%rdx), %ymm13, %ymm13        // t208 = a[5] * b[6]
    vpaddq      .Lk2(%rip), %ymm6, %ymm6         // t209 = t205 + k2
    vpaddq      %ymm8, %ymm11, %ymm11            // t210 = t206 + t190
    vpaddq      %ymm14, %ymm10, %ymm10           // t211 = t199 + t200
    vmovapd     192(%rsi), %ymm8                 // a[6]
    vpmuldq     160(%rdx), %ymm8, %ymm14         // t212 = a[6] * b[5]
    vpaddq      %ymm5, %ymm6, %ymm6              // t213 = t209 + t191
    vpaddq      %ymm7, %ymm10, %ymm10            // t214 = t211 + t203
    vmovapd     224(%rsi), %ymm5                 // a[7]
    vpmuldq     128(%rdx), %ymm5, %ymm7          // t215 = a[7] * b[4]
    vmovapd     256(%rsi), %ymm5                 // a[8]
    vpmuldq     96(%rdx), %ymm5, %ymm5           // t216 = a[8] * b[3]
    vpsrlq      $29, %ymm6, %ymm8                // t217 = t213 >> 29
    vpand       .Lk3(%rip), %ymm6, %ymm6         // t218 = t213 & k3
    vpaddq      %ymm15, %ymm10, %ymm10           // t219 = t214 + t204
    vmovapd     288(%rsi), %ymm15                // a[9]
    vpmuldq     64(%rdx), %ymm15, %ymm15         // t220 = a[9] * b[2]
    vmovapd     %ymm6, 320(%rsp)                 // t218 -> stack
    vpsllq      $3, %ymm6, %ymm6                 // t221 = t218 << 3
    vpaddq      %ymm12, %ymm10, %ymm10           // t222 = t219 + t207
    vmovapd     320(%rsi), %ymm12                // a[10]
    vpmuldq     32(%rdx), %ymm12, %ymm12         // t223 = a[10] * b[1]
    vpaddq      %ymm6, %ymm11, %ymm11            // t224 = t210 + t221
    vpaddq      %ymm13, %ymm10, %ymm10           // t225 = t222 + t208
    vmovapd     352(%rsi), %ymm6                 // a[11]
    vpmuldq     0(%rdx), %ymm6, %ymm13           // t226 = a[11] * b[0]
    vpsllq      $9, %ymm9, %ymm6                 // t227 = t192 << 9
    vpsubq      256(%rsp), %ymm11, %ymm11        // t228 = t224 - t183
    vpaddq      %ymm14, %ymm10, %ymm10           // t229 = t225 + t212
    vmovapd     224(%rsp), %ymm14                // t167
    vpsllq      $12, %ymm14, %ymm14              // t230 = t167 << 12
    vpmuldq     384(%rdx), %ymm0, %ymm0          // t231 = a[0] * b[12]
    vpsubq      288(%rsp), %ymm11, %ymm11        // t232 = t228 - t194
    vpaddq      %ymm7, %ymm10, %ymm10            // t233 = t229 + t215
    vpmuldq     352(%rdx), %ymm4, %ymm7          // t234 = a[1] * b[11]
    vpmuldq     320(%rdx), %ymm2, %ymm2          // t235 = a[2] * b[10]
    vpaddq      .Lk2(%rip), %ymm11, %ymm11       // t236 = t232 + k2
    vpaddq      %ymm5, %ymm10, %ymm10            // t237 = t233 + t216
    vpmuldq     288(%rdx), %ymm3, %ymm5          // t238 = a[3] * b[9]
    vpaddq      %ymm8, %ymm11, %ymm11            // t239 = t236 + t217
    vpaddq      %ymm15, %ymm10, %ymm10           // t240 = t237 + t220
    vpmuldq     256(%rdx), %ymm1, %ymm8          // t241 = a[4] * b[8]
    vmovapd     160(%rsi), %ymm15                // a[5]
    vpmuldq     224(%rdx), %ymm15, %ymm15        // t242 = a[5] * b[7]
    vpsrlq      $29, %ymm11, %ymm1               // t243 = t239 >> 29
    vpand       .Lk3(%rip), %ymm11, %ymm11       // t244 = t239 & k3
    vpaddq      %ymm12, %ymm10, %ymm10           // t245 = t240 + t223
    vpaddq      %ymm7, %ymm0, %ymm0              // t246 = t231 + t234
    vpaddq      %ymm13, %ymm10, %ymm10           // t247 = t245 + t226
    vpsllq      $3, %ymm11, %ymm7                // t248 = t244 << 3
    vpaddq      %ymm2, %ymm0, %ymm0              // t249 = t246 + t235
    vmovapd     192(%rsi), %ymm2                 // a[6]
    vpmuldq     192(%rdx), %ymm2, %ymm12         // t250 = a[6] * b[6]
    vpaddq      %ymm7, %ymm10, %ymm10            // t251 = t247 + t248
    vpaddq      %ymm5, %ymm0, %ymm0              // t252 = t249 + t238
    vmovapd     224(%rsi), %ymm5                 // a[7]
    vpmuldq     160(%rdx), %ymm5, %ymm7          // t253 = a[7] * b[5]
    vmovapd     256(%rsi), %ymm13                // a[8]
    vmovapd     %ymm11, 256(%rsp)                // t244 -> stack
    vpmuldq     128(%rdx), %ymm13, %ymm11        // t254 = a[8] * b[4]
    vpsubq      %ymm6, %ymm10, %ymm10            // t255 = t251 - t227
    vpaddq      %ymm8, %ymm0, %ymm0              // t256 = t252 + t241
    vmovapd     288(%rsi), %ymm6                 // a[9]
    vpmuldq     96(%rdx), %ymm6, %ymm8           // t257 = a[9] * b[3]
    vmovapd     320(%rsi), %ymm6                 // a[10]
    vpmuldq     64(%rdx), %ymm6, %ymm6           // t258 = a[10] * b[2]
    vpsubq      %ymm14, %ymm10, %ymm10           // t259 = t255 - t230
    vpaddq      %ymm15, %ymm0, %ymm0             // t260 = t256 + t242
    vmovapd     352(%rsi), %ymm14                // a[11]
    vpmuldq     32(%rdx), %ymm14, %ymm15         // t261 = a[11] * b[1]
    vmovapd     384(%rsi), %ymm14                // a[12]
    vpmuldq     0(%rdx), %ymm14, %ymm14          // t262 = a[12] * b[0]
    vpaddq      .Lk2(%rip), %ymm10, %ymm10       // t263 = t259 + k2
    vpaddq      %ymm12, %ymm0, %ymm0             // t264 = t260 + t250
    vmovapd     320(%rsp), %ymm12                // t218
    vpsllq      $9, %ymm12, %ymm12               // t265 = t218 << 9
    vmovapd     %ymm9, 288(%rsp)                 // t192 -> stack
    vpsllq      $12, %ymm9, %ymm9                // t266 = t192 << 12
    vpaddq      %ymm1, %ymm10, %ymm10            // t267 = t263 + t243
    vpaddq      %ymm7, %ymm0, %ymm0              // t268 = t264 + t253
    vmovapd     416(%rdx), %ymm1                 // b[13]
    vpmuldq     0(%rsi), %ymm1, %ymm7            // t269 = a[0] * b[13]
    vpmuldq     384(%rdx), %ymm4, %ymm1          // t270 = a[1] * b[12]
    vpsrlq      $29, %ymm10, %ymm4               // t271 = t267 >> 29
    vpand       .Lk3(%rip), %ymm10, %ymm10       // t272 = t267 & k3
    vpaddq      %ymm11, %ymm0, %ymm0             // t273 = t268 + t254
    vmovapd     64(%rsi), %ymm11                 // a[2]
    vpmuldq     352(%rdx), %ymm11, %ymm11        // t274 = a[2] * b[11]
    vpaddq      %ymm8, %ymm0, %ymm0              // t275 = t273 + t257
    vpsllq      $3, %ymm10, %ymm8                // t276 = t272 << 3
    vmovapd     %ymm10, 352(%rsp)                // t272 -> stack
    vpmuldq     320(%rdx), %ymm3, %ymm10         // t277 = a[3] * b[10]
    vpaddq      %ymm6, %ymm0, %ymm0              // t278 = t275 + t258
    vpaddq      %ymm1, %ymm7, %ymm7              // t279 = t269 + t270
    vmovapd     128(%rsi), %ymm1                 // a[4]
    vpmuldq     288(%rdx), %ymm1, %ymm6          // t280 = a[4] * b[9]
    vmovapd     160(%rsi), %ymm1                 // a[5]
    vpmuldq     256(%rdx), %ymm1, %ymm1          // t281 = a[5] * b[8]
    vpaddq      %ymm15, %ymm0, %ymm0             // t282 = t278 + t261
    vpaddq      %ymm11, %ymm7, %ymm7             // t283 = t279 + t274
    vpmuldq     224(%rdx), %ymm2, %ymm11         // t284 = a[6] * b[7]
    vpmuldq     192(%rdx), %ymm5, %ymm15         // t285 = a[7] * b[6]
    vpaddq      %ymm14, %ymm0, %ymm0             // t286 = t282 + t262
    vpaddq      %ymm10, %ymm7, %ymm7             // t287 = t283 + t277
    vpmuldq     160(%rdx), %ymm13, %ymm10        // t288 = a[8] * b[5]
    vmovapd     288(%rsi), %ymm14                // a[9]
    vpmuldq     128(%rdx), %ymm14, %ymm14        // t289 = a[9] * b[4]
    vpaddq      %ymm8, %ymm0, %ymm0              // t290 = t286 + t276
    vpaddq      %ymm6, %ymm7, %ymm7              // t291 = t287 + t280
    vmovapd     320(%rsi), %ymm6                 // a[10]
    vpmuldq     96(%rdx), %ymm6, %ymm8           // t292 = a[10] * b[3]
    vmovapd     352(%rsi), %ymm6                 // a[11]
    vpmuldq     64(%rdx), %ymm6, %ymm6           // t293 = a[11] * b[2]
    vpsubq      %ymm12, %ymm0, %ymm0             // t294 = t290 - t265
    vpaddq      %ymm1, %ymm7, %ymm7              // t295 = t291 + t281
    vmovapd     384(%rsi), %ymm1                 // a[12]
    vpmuldq     32(%rdx), %ymm1, %ymm12          // t296 = a[12] * b[1]
    vmovapd     416(%rsi), %ymm1                 // a[13]
    vpmuldq     0(%rdx), %ymm1, %ymm1            // t297 = a[13] * b[0]
    vpsubq      %ymm9, %ymm0, %ymm0              // t298 = t294 - t266
    vpaddq      %ymm11, %ymm7, %ymm7             // t299 = t295 + t284
    vmovapd     0(%rsp), %ymm9                   // t15
    vpsllq      $7, %ymm9, %ymm9                 // t300 = t15 << 7
    vmovapd     256(%rsp), %ymm11                // t244
    vpsllq      $9, %ymm11, %ymm11               // t301 = t244 << 9
    vpaddq      .Lk2(%rip), %ymm0, %ymm0         // t302 = t298 + k2
    vpaddq      %ymm15, %ymm7, %ymm7             // t303 = t299 + t285
    vmovapd     320(%rsp), %ymm15                // t218
    vpsllq      $12, %ymm15, %ymm15              // t304 = t218 << 12
    vpaddq      %ymm4, %ymm0, %ymm0              // t305 = t302 + t271
    vpaddq      %ymm10, %ymm7, %ymm7             // t306 = t303 + t288
    vmovapd     416(%rdx), %ymm4                 // b[13]
    vpmuldq     32(%rsi), %ymm4, %ymm10          // t307 = a[1] * b[13]
    vmovapd     64(%rsi), %ymm4                  // a[2]
    vpmuldq     384(%rdx), %ymm4, %ymm4          // t308 = a[2] * b[12]
    vmovapd     %ymm15, 0(%rsp)                  // t304 -> stack
    vpsrlq      $29, %ymm0, %ymm15               // t309 = t305 >> 29
    vpand       .Lk3(%rip), %ymm0, %ymm0         // t310 = t305 & k3
    vpaddq      %ymm14, %ymm7, %ymm7             // t311 = t306 + t289
    vpmuldq     352(%rdx), %ymm3, %ymm14         // t312 = a[3] * b[11]
    vpaddq      %ymm8, %ymm7, %ymm7              // t313 = t311 + t292
    vpsllq      $3, %ymm0, %ymm8                 // t314 = t310 << 3
    vpaddq      %ymm6, %ymm7, %ymm7              // t315 = t313 + t293
    vpaddq      %ymm4, %ymm10, %ymm10            // t316 = t307 + t308
    vmovapd     128(%rsi), %ymm4                 // a[4]
    vpmuldq     320(%rdx), %ymm4, %ymm6          // t317 = a[4] * b[10]
    vmovapd     %ymm0, 384(%rsp)                 // t310 -> stack
    vmovapd     160(%rsi), %ymm0                 // a[5]
    vpmuldq     288(%rdx), %ymm0, %ymm0          // t318 = a[5] * b[9]
    vpaddq      %ymm12, %ymm7, %ymm7             // t319 = t315 + t296
    vpaddq      %ymm14, %ymm10, %ymm10           // t320 = t316 + t312
    vpmuldq     256(%rdx), %ymm2, %ymm12         // t321 = a[6] * b[8]
    vpmuldq     224(%rdx), %ymm5, %ymm14         // t322 = a[7] * b[7]
    vpaddq      %ymm1, %ymm7, %ymm7              // t323 = t319 + t297
    vpmuldq     192(%rdx), %ymm13, %ymm1         // t324 = a[8] * b[6]
    vpaddq      %ymm9, %ymm7, %ymm7              // t325 = t323 + t300
    vpaddq      %ymm6, %ymm10, %ymm10            // t326 = t320 + t317
    vmovapd     288(%rsi), %ymm6                 // a[9]
    vpmuldq     160(%rdx), %ymm6, %ymm9          // t327 = a[9] * b[5]
    vmovapd     320(%rsi), %ymm6                 // a[10]
    vpmuldq     128(%rdx), %ymm6, %ymm6          // t328 = a[10] * b[4]
    vpaddq      %ymm8, %ymm7, %ymm7              // t329 = t325 + t314
    vpaddq      %ymm0, %ymm10, %ymm10            // t330 = t326 + t318
    vmovapd     352(%rsi), %ymm0                 // a[11]
    vpmuldq     96(%rdx), %ymm0, %ymm8           // t331 = a[11] * b[3]
    vmovapd     384(%rsi), %ymm0                 // a[12]
    vpmuldq     64(%rdx), %ymm0, %ymm0           // t332 = a[12] * b[2]
    vpsubq      %ymm11, %ymm7, %ymm7             // t333 = t329 - t301
    vpaddq      %ymm12, %ymm10, %ymm10           // t334 = t330 + t321
    vmovapd     416(%rsi), %ymm11                // a[13]
    vpmuldq     32(%rdx), %ymm11, %ymm12         // t335 = a[13] * b[1]
    vmovapd     64(%rsp), %ymm11                 // t35
    vpsllq      $7, %ymm11, %ymm11               // t336 = t35 << 7
    vpsubq      0(%rsp), %ymm7, %ymm7            // t337 = t333 - t304
    vpaddq      %ymm14, %ymm10, %ymm10           // t338 = t334 + t322
    vmovapd     352(%rsp), %ymm14                // t272
    vpsllq      $9, %ymm14, %ymm14               // t339 = t272 << 9
    vmovapd     %ymm14, 0(%rsp)                  // t339 -> stack
    vmovapd     256(%rsp), %ymm14                // t244
    vpsllq      $12, %ymm14, %ymm14              // t340 = t244 << 12
    vpaddq      .Lk4(%rip), %ymm7, %ymm7         // t341 = t337 + k4
    vpaddq      %ymm1, %ymm10, %ymm10            // t342 = t338 + t324
    vmovapd     416(%rdx), %ymm1                 // b[13]
    vpmuldq     64(%rsi), %ymm1, %ymm1           // t343 = a[2] * b[13]
    vpaddq      %ymm15, %ymm7, %ymm7             // t344 = t341 + t309
    vpaddq      %ymm9, %ymm10, %ymm10            // t345 = t342 + t327
    vpmuldq     384(%rdx), %ymm3, %ymm9          // t346 = a[3] * b[12]
    vpmuldq     352(%rdx), %ymm4, %ymm15         // t347 = a[4] * b[11]
    vpsrlq      $29, %ymm7, %ymm4                // t348 = t344 >> 29
    vpand       .Lk3(%rip), %ymm7, %ymm7         // t349 = t344 & k3
    vpaddq      %ymm6, %ymm10, %ymm10            // t350 = t345 + t328
    vpaddq      .Lk5(%rip), %ymm7, %ymm7         // t351 = t349 + k5
    vpaddq      %ymm8, %ymm10, %ymm10            // t352 = t350 + t331
    vmovapd     160(%rsi), %ymm6                 // a[5]
    vpmuldq     320(%rdx), %ymm6, %ymm8          // t353 = a[5] * b[10]
    vpmuldq     288(%rdx), %ymm2, %ymm2          // t354 = a[6] * b[9]
    vpaddq      %ymm0, %ymm10, %ymm10            // t355 = t352 + t332
    vpsllq      $3, %ymm7, %ymm0                 // t356 = t351 << 3
    vpaddq      %ymm9, %ymm1, %ymm1              // t357 = t343 + t346
    vpmuldq     256(%rdx), %ymm5, %ymm9          // t358 = a[7] * b[8]
    vpaddq      %ymm12, %ymm10, %ymm10           // t359 = t355 + t335
    vpaddq      %ymm15, %ymm1, %ymm1             // t360 = t357 + t347
    vpmuldq     224(%rdx), %ymm13, %ymm12        // t361 = a[8] * b[7]
    vmovapd     288(%rsi), %ymm15                // a[9]
    vmovapd     %ymm7, 64(%rsp)                  // t351 -> stack
    vpmuldq     192(%rdx), %ymm15, %ymm7         // t362 = a[9] * b[6]
    vpaddq      %ymm11, %ymm10, %ymm10           // t363 = t359 + t336
    vpaddq      %ymm8, %ymm1, %ymm1              // t364 = t360 + t353
    vmovapd     320(%rsi), %ymm8                 // a[10]
    vpmuldq     160(%rdx), %ymm8, %ymm11         // t365 = a[10] * b[5]
    vmovapd     352(%rsi), %ymm8                 // a[11]
    vpmuldq     128(%rdx), %ymm8, %ymm8          // t366 = a[11] * b[4]
    vpaddq      %ymm0, %ymm10, %ymm10            // t367 = t363 + t356
    vpaddq      %ymm2, %ymm1, %ymm1              // t368 = t364 + t354
    vmovapd     384(%rsi), %ymm0                 // a[12]
    vpmuldq     96(%rdx), %ymm0, %ymm2           // t369 = a[12] * b[3]
    vmovapd     416(%rsi), %ymm0                 // a[13]
    vpmuldq     64(%rdx), %ymm0, %ymm0           // t370 = a[13] * b[2]
    vpsubq      0(%rsp), %ymm10, %ymm10          // t371 = t367 - t339
    vpaddq      %ymm9, %ymm1, %ymm1              // t372 = t368 + t358
    vmovapd     32(%rsp), %ymm9                  // t53
    vpsllq      $7, %ymm9, %ymm9                 // t373 = t53 << 7
    vmovapd     384(%rsp), %ymm15                // t310
    vpsllq      $9, %ymm15, %ymm15               // t374 = t310 << 9
    vpsubq      %ymm14, %ymm10, %ymm10           // t375 = t371 - t340
    vpaddq      %ymm12, %ymm1, %ymm1             // t376 = t372 + t361
    vmovapd     352(%rsp), %ymm12                // t272
    vpsllq      $12, %ymm12, %ymm14              // t377 = t272 << 12
    vpmuldq     416(%rdx), %ymm3, %ymm3          // t378 = a[3] * b[13]
    vpaddq      .Lk4(%rip), %ymm10, %ymm10       // t379 = t375 + k4
    vpaddq      %ymm7, %ymm1, %ymm1              // t380 = t376 + t362
    vmovapd     128(%rsi), %ymm7                 // a[4]
    vpmuldq     384(%rdx), %ymm7, %ymm12         // t381 = a[4] * b[12]
    vpaddq      %ymm4, %ymm10, %ymm10            // t382 = t379 + t348
    vpaddq      %ymm11, %ymm1, %ymm1             // t383 = t380 + t365
    vpmuldq     352(%rdx), %ymm6, %ymm4          // t384 = a[5] * b[11]
    vmovapd     192(%rsi), %ymm11                // a[6]
    vpmuldq     320(%rdx), %ymm11, %ymm11        // t385 = a[6] * b[10]
    vpsrlq      $29, %ymm10, %ymm6               // t386 = t382 >> 29
    vpand       .Lk3(%rip), %ymm10, %ymm10       // t387 = t382 & k3
    vpaddq      %ymm8, %ymm1, %ymm1              // t388 = t383 + t366
    vpaddq      .Lk5(%rip), %ymm10, %ymm10       // t389 = t387 + k5
    vmovapd     %ymm10, 0(%rdi)                  // t389 -> out[0]
    vpaddq      %ymm2, %ymm1, %ymm1              // t390 = t388 + t369
    vpaddq      %ymm12, %ymm3, %ymm3             // t391 = t378 + t381
    vpmuldq     288(%rdx), %ymm5, %ymm2          // t392 = a[7] * b[9]
    vpaddq      %ymm0, %ymm1, %ymm1              // t393 = t390 + t370
    vpaddq      %ymm4, %ymm3, %ymm3              // t394 = t391 + t384
    vpmuldq     256(%rdx), %ymm13, %ymm0         // t395 = a[8] * b[8]
    vmovapd     288(%rsi), %ymm4                 // a[9]
    vpmuldq     224(%rdx), %ymm4, %ymm8          // t396 = a[9] * b[7]
    vpaddq      %ymm9, %ymm1, %ymm1              // t397 = t393 + t373
    vpaddq      %ymm11, %ymm3, %ymm3             // t398 = t394 + t385
    vmovapd     320(%rsi), %ymm9                 // a[10]
    vpmuldq     192(%rdx), %ymm9, %ymm10         // t399 = a[10] * b[6]
    vmovapd     352(%rsi), %ymm11                // a[11]
    vpmuldq     160(%rdx), %ymm11, %ymm12        // t400 = a[11] * b[5]
    vpsubq      %ymm15, %ymm1, %ymm1             // t401 = t397 - t374
    vpaddq      %ymm2, %ymm3, %ymm3              // t402 = t398 + t392
    vmovapd     384(%rsi), %ymm2                 // a[12]
    vpmuldq     128(%rdx), %ymm2, %ymm15         // t403 = a[12] * b[4]
    vmovapd     416(%rsi), %ymm2                 // a[13]
    vpmuldq     96(%rdx), %ymm2, %ymm2           // t404 = a[13] * b[3]
    vpsubq      %ymm14, %ymm1, %ymm1             // t405 = t401 - t377
    vpaddq      %ymm0, %ymm3, %ymm3              // t406 = t402 + t395
    vmovapd     128(%rsp), %ymm0                 // t71
    vpsllq      $7, %ymm0, %ymm0                 // t407 = t71 << 7
    vmovapd     64(%rsp), %ymm14                 // t351
    vpsllq      $9, %ymm14, %ymm14               // t408 = t351 << 9
    vpaddq      .Lk4(%rip), %ymm1, %ymm1         // t409 = t405 + k4
    vpaddq      %ymm8, %ymm3, %ymm3              // t410 = t406 + t396
    vmovapd     384(%rsp), %ymm8                 // t310
    vpsllq      $12, %ymm8, %ymm8                // t411 = t310 << 12
    vpmuldq     416(%rdx), %ymm7, %ymm7          // t412 = a[4] * b[13]
    vpaddq      %ymm6, %ymm1, %ymm1              // t413 = t409 + t386
    vpaddq      %ymm10, %ymm3, %ymm3             // t414 = t410 + t399
    vmovapd     160(%rsi), %ymm6                 // a[5]
    vpmuldq     384(%rdx), %ymm6, %ymm10         // t415 = a[5] * b[12]
    vmovapd     192(%rsi), %ymm6                 // a[6]
    vpmuldq     352(%rdx), %ymm6, %ymm6          // t416 = a[6] * b[11]
    vmovapd     %ymm8, 0(%rsp)                   // t411 -> stack
    vpsrlq      $29, %ymm1, %ymm8                // t417 = t413 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t418 = t413 & k3
    vpaddq      %ymm12, %ymm3, %ymm3             // t419 = t414 + t400
    vpmuldq     320(%rdx), %ymm5, %ymm12         // t420 = a[7] * b[10]
    vpaddq      .Lk5(%rip), %ymm1, %ymm1         // t421 = t418 + k5
    vmovapd     %ymm1, 32(%rdi)                  // t421 -> out[1]
    vpaddq      %ymm15, %ymm3, %ymm3             // t422 = t419 + t403
    vpmuldq     288(%rdx), %ymm13, %ymm1         // t423 = a[8] * b[9]
    vpmuldq     256(%rdx), %ymm4, %ymm15         // t424 = a[9] * b[8]
    vpaddq      %ymm2, %ymm3, %ymm3              // t425 = t422 + t404
    vpaddq      %ymm10, %ymm7, %ymm7             // t426 = t412 + t415
    vpmuldq     224(%rdx), %ymm9, %ymm2          // t427 = a[10] * b[7]
    vpmuldq     192(%rdx), %ymm11, %ymm10        // t428 = a[11] * b[6]
    vpaddq      %ymm0, %ymm3, %ymm3              // t429 = t425 + t407
    vpaddq      %ymm6, %ymm7, %ymm7              // t430 = t426 + t416
    vmovapd     384(%rsi), %ymm0                 // a[12]
    vpmuldq     160(%rdx), %ymm0, %ymm6          // t431 = a[12] * b[5]
    vmovapd     416(%rsi), %ymm0                 // a[13]
    vpmuldq     128(%rdx), %ymm0, %ymm0          // t432 = a[13] * b[4]
    vpsubq      %ymm14, %ymm3, %ymm3             // t433 = t429 - t408
    vpaddq      %ymm12, %ymm7, %ymm7             // t434 = t430 + t420
    vmovapd     192(%rsp), %ymm12                // t94
    vpsllq      $7, %ymm12, %ymm12               // t435 = t94 << 7
    vmovapd     64(%rsp), %ymm14                 // t351
    vpsllq      $12, %ymm14, %ymm14              // t436 = t351 << 12
    vpsubq      0(%rsp), %ymm3, %ymm3            // t437 = t433 - t411
    vpaddq      %ymm1, %ymm7, %ymm7              // t438 = t434 + t423
    vmovapd     416(%rdx), %ymm1                 // b[13]
    vpmuldq     160(%rsi), %ymm1, %ymm1          // t439 = a[5] * b[13]
    vmovapd     192(%rsi), %ymm11                // a[6]
    vpmuldq     384(%rdx), %ymm11, %ymm11        // t440 = a[6] * b[12]
    vpaddq      .Lk4(%rip), %ymm3, %ymm3         // t441 = t437 + k4
    vpaddq      %ymm15, %ymm7, %ymm7             // t442 = t438 + t424
    vpmuldq     352(%rdx), %ymm5, %ymm15         // t443 = a[7] * b[11]
    vpaddq      %ymm8, %ymm3, %ymm3              // t444 = t441 + t417
    vpaddq      %ymm2, %ymm7, %ymm7              // t445 = t442 + t427
    vpmuldq     320(%rdx), %ymm13, %ymm2         // t446 = a[8] * b[10]
    vpmuldq     288(%rdx), %ymm4, %ymm8          // t447 = a[9] * b[9]
    vpsrlq      $29, %ymm3, %ymm4                // t448 = t444 >> 29
    vpand       .Lk3(%rip), %ymm3, %ymm3         // t449 = t444 & k3
    vpaddq      %ymm10, %ymm7, %ymm7             // t450 = t445 + t428
    vpaddq      %ymm11, %ymm1, %ymm1             // t451 = t439 + t440
    vpaddq      .Lk5(%rip), %ymm3, %ymm3         // t452 = t449 + k5
    vmovapd     %ymm3, 64(%rdi)                  // t452 -> out[2]
    vpaddq      %ymm6, %ymm7, %ymm7              // t453 = t450 + t431
    vpaddq      %ymm15, %ymm1, %ymm1             // t454 = t451 + t443
    vpmuldq     256(%rdx), %ymm9, %ymm3          // t455 = a[10] * b[8]
    vpaddq      %ymm0, %ymm7, %ymm7              // t456 = t453 + t432
    vpaddq      %ymm2, %ymm1, %ymm1              // t457 = t454 + t446
    vmovapd     352(%rsi), %ymm0                 // a[11]
    vpmuldq     224(%rdx), %ymm0, %ymm2          // t458 = a[11] * b[7]
    vmovapd     384(%rsi), %ymm6                 // a[12]
    vpmuldq     192(%rdx), %ymm6, %ymm10         // t459 = a[12] * b[6]
    vpaddq      %ymm12, %ymm7, %ymm7             // t460 = t456 + t435
    vpaddq      %ymm8, %ymm1, %ymm1              // t461 = t457 + t447
    vmovapd     416(%rsi), %ymm8                 // a[13]
    vpmuldq     160(%rdx), %ymm8, %ymm11         // t462 = a[13] * b[5]
    vmovapd     160(%rsp), %ymm12                // t117
    vpsllq      $7, %ymm12, %ymm12               // t463 = t117 << 7
    vpsubq      %ymm14, %ymm7, %ymm7             // t464 = t460 - t436
    vpaddq      %ymm3, %ymm1, %ymm1              // t465 = t461 + t455
    vmovapd     416(%rdx), %ymm3                 // b[13]
    vpmuldq     192(%rsi), %ymm3, %ymm14         // t466 = a[6] * b[13]
    vpmuldq     384(%rdx), %ymm5, %ymm15         // t467 = a[7] * b[12]
    vpaddq      .Lk4(%rip), %ymm7, %ymm7         // t468 = t464 + k4
    vpaddq      %ymm2, %ymm1, %ymm1              // t469 = t465 + t458
    vpmuldq     352(%rdx), %ymm13, %ymm2         // t470 = a[8] * b[11]
    vmovapd     288(%rsi), %ymm13                // a[9]
    vpmuldq     320(%rdx), %ymm13, %ymm13        // t471 = a[9] * b[10]
    vpaddq      %ymm4, %ymm7, %ymm7              // t472 = t468 + t448
    vpaddq      %ymm10, %ymm1, %ymm1             // t473 = t469 + t459
    vpmuldq     288(%rdx), %ymm9, %ymm4          // t474 = a[10] * b[9]
    vpmuldq     256(%rdx), %ymm0, %ymm10         // t475 = a[11] * b[8]
    vpsrlq      $29, %ymm7, %ymm0                // t476 = t472 >> 29
    vpand       .Lk3(%rip), %ymm7, %ymm7         // t477 = t472 & k3
    vpaddq      %ymm11, %ymm1, %ymm1             // t478 = t473 + t462
    vpaddq      %ymm15, %ymm14, %ymm14           // t479 = t466 + t467
    vpaddq      .Lk5(%rip), %ymm7, %ymm7         // t480 = t477 + k5
    vmovapd     %ymm7, 96(%rdi)                  // t480 -> out[3]
    vpaddq      %ymm12, %ymm1, %ymm1             // t481 = t478 + t463
    vpaddq      %ymm2, %ymm14, %ymm14            // t482 = t479 + t470
    vpmuldq     224(%rdx), %ymm6, %ymm2          // t483 = a[12] * b[7]
    vpaddq      .Lk4(%rip), %ymm1, %ymm1         // t484 = t481 + k4
    vpaddq      %ymm13, %ymm14, %ymm14           // t485 = t482 + t471
    vpmuldq     192(%rdx), %ymm8, %ymm7          // t486 = a[13] * b[6]
    vmovapd     96(%rsp), %ymm11                 // t142
    vpsllq      $7, %ymm11, %ymm11               // t487 = t142 << 7
    vpaddq      %ymm0, %ymm1, %ymm1              // t488 = t484 + t476
    vpaddq      %ymm4, %ymm14, %ymm14            // t489 = t485 + t474
    vpmuldq     %ymm3, %ymm5, %ymm5              // t490 = a[7] * b[13]
    vmovapd     256(%rsi), %ymm0                 // a[8]
    vpmuldq     384(%rdx), %ymm0, %ymm4          // t491 = a[8] * b[12]
    vpsrlq      $29, %ymm1, %ymm12               // t492 = t488 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t493 = t488 & k3
    vpaddq      %ymm10, %ymm14, %ymm14           // t494 = t489 + t475
    vmovapd     288(%rsi), %ymm10                // a[9]
    vpmuldq     352(%rdx), %ymm10, %ymm13        // t495 = a[9] * b[11]
    vpaddq      .Lk5(%rip), %ymm1, %ymm1         // t496 = t493 + k5
    vmovapd     %ymm1, 128(%rdi)                 // t496 -> out[4]
    vpaddq      %ymm2, %ymm14, %ymm14            // t497 = t494 + t483
    vpmuldq     320(%rdx), %ymm9, %ymm1          // t498 = a[10] * b[10]
    vmovapd     352(%rsi), %ymm2                 // a[11]
    vpmuldq     288(%rdx), %ymm2, %ymm15         // t499 = a[11] * b[9]
    vpaddq      %ymm7, %ymm14, %ymm14            // t500 = t497 + t486
    vpaddq      %ymm4, %ymm5, %ymm5              // t501 = t490 + t491
    vpmuldq     256(%rdx), %ymm6, %ymm4          // t502 = a[12] * b[8]
    vpmuldq     224(%rdx), %ymm8, %ymm7          // t503 = a[13] * b[7]
    vpaddq      %ymm11, %ymm14, %ymm14           // t504 = t500 + t487
    vpaddq      %ymm13, %ymm5, %ymm5             // t505 = t501 + t495
    vmovapd     224(%rsp), %ymm11                // t167
    vpsllq      $7, %ymm11, %ymm11               // t506 = t167 << 7
    vpmuldq     %ymm3, %ymm0, %ymm0              // t507 = a[8] * b[13]
    vpaddq      .Lk4(%rip), %ymm14, %ymm14       // t508 = t504 + k4
    vpaddq      %ymm1, %ymm5, %ymm5              // t509 = t505 + t498
    vpmuldq     384(%rdx), %ymm10, %ymm1         // t510 = a[9] * b[12]
    vpmuldq     352(%rdx), %ymm9, %ymm13         // t511 = a[10] * b[11]
    vpaddq      %ymm12, %ymm14, %ymm14           // t512 = t508 + t492
    vpaddq      %ymm15, %ymm5, %ymm5             // t513 = t509 + t499
    vpmuldq     320(%rdx), %ymm2, %ymm12         // t514 = a[11] * b[10]
    vpmuldq     288(%rdx), %ymm6, %ymm15         // t515 = a[12] * b[9]
    vpsrlq      $29, %ymm14, %ymm6               // t516 = t512 >> 29
    vpand       .Lk3(%rip), %ymm14, %ymm14       // t517 = t512 & k3
    vpaddq      %ymm4, %ymm5, %ymm5              // t518 = t513 + t502
    vpmuldq     256(%rdx), %ymm8, %ymm4          // t519 = a[13] * b[8]
    vpaddq      .Lk5(%rip), %ymm14, %ymm14       // t520 = t517 + k5
    vmovapd     %ymm14, 160(%rdi)                // t520 -> out[5]
    vpaddq      %ymm7, %ymm5, %ymm5              // t521 = t518 + t503
    vpaddq      %ymm1, %ymm0, %ymm0              // t522 = t507 + t510
    vmovapd     288(%rsp), %ymm1                 // t192
    vpsllq      $7, %ymm1, %ymm1                 // t523 = t192 << 7
    vpaddq      %ymm11, %ymm5, %ymm5             // t524 = t521 + t506
    vpaddq      %ymm13, %ymm0, %ymm0             // t525 = t522 + t511
    vpmuldq     %ymm3, %ymm10, %ymm10            // t526 = a[9] * b[13]
    vpmuldq     384(%rdx), %ymm9, %ymm7          // t527 = a[10] * b[12]
    vpaddq      .Lk4(%rip), %ymm5, %ymm5         // t528 = t524 + k4
    vpaddq      %ymm12, %ymm0, %ymm0             // t529 = t525 + t514
    vpmuldq     352(%rdx), %ymm2, %ymm11         // t530 = a[11] * b[11]
    vmovapd     384(%rsi), %ymm12                // a[12]
    vpmuldq     320(%rdx), %ymm12, %ymm13        // t531 = a[12] * b[10]
    vpaddq      %ymm6, %ymm5, %ymm5              // t532 = t528 + t516
    vpaddq      %ymm15, %ymm0, %ymm0             // t533 = t529 + t515
    vpmuldq     288(%rdx), %ymm8, %ymm6          // t534 = a[13] * b[9]
    vmovapd     320(%rsp), %ymm14                // t218
    vpsllq      $7, %ymm14, %ymm14               // t535 = t218 << 7
    vpsrlq      $29, %ymm5, %ymm15               // t536 = t532 >> 29
    vpand       .Lk3(%rip), %ymm5, %ymm5         // t537 = t532 & k3
    vpaddq      %ymm4, %ymm0, %ymm0              // t538 = t533 + t519
    vpaddq      %ymm7, %ymm10, %ymm10            // t539 = t526 + t527
    vpaddq      .Lk5(%rip), %ymm5, %ymm5         // t540 = t537 + k5
    vmovapd     %ymm5, 192(%rdi)                 // t540 -> out[6]
    vpaddq      %ymm1, %ymm0, %ymm0              // t541 = t538 + t523
    vpaddq      %ymm11, %ymm10, %ymm10           // t542 = t539 + t530
    vpmuldq     %ymm3, %ymm9, %ymm9              // t543 = a[10] * b[13]
    vpaddq      .Lk4(%rip), %ymm0, %ymm0         // t544 = t541 + k4
    vpaddq      %ymm13, %ymm10, %ymm10           // t545 = t542 + t531
    vpmuldq     384(%rdx), %ymm2, %ymm1          // t546 = a[11] * b[12]
    vpmuldq     352(%rdx), %ymm12, %ymm4         // t547 = a[12] * b[11]
    vpaddq      %ymm15, %ymm0, %ymm0             // t548 = t544 + t536
    vpaddq      %ymm6, %ymm10, %ymm10            // t549 = t545 + t534
    vpmuldq     320(%rdx), %ymm8, %ymm5          // t550 = a[13] * b[10]
    vmovapd     256(%rsp), %ymm6                 // t244
    vpsllq      $7, %ymm6, %ymm6                 // t551 = t244 << 7
    vpsrlq      $29, %ymm0, %ymm7                // t552 = t548 >> 29
    vpand       .Lk3(%rip), %ymm0, %ymm0         // t553 = t548 & k3
    vpaddq      %ymm14, %ymm10, %ymm10           // t554 = t549 + t535
    vpmuldq     %ymm3, %ymm2, %ymm2              // t555 = a[11] * b[13]
    vpaddq      .Lk5(%rip), %ymm0, %ymm0         // t556 = t553 + k5
    vmovapd     %ymm0, 224(%rdi)                 // t556 -> out[7]
    vpaddq      .Lk4(%rip), %ymm10, %ymm10       // t557 = t554 + k4
    vpaddq      %ymm1, %ymm9, %ymm9              // t558 = t543 + t546
    vpmuldq     384(%rdx), %ymm12, %ymm0         // t559 = a[12] * b[12]
    vpaddq      %ymm7, %ymm10, %ymm10            // t560 = t557 + t552
    vpaddq      %ymm4, %ymm9, %ymm9              // t561 = t558 + t547
    vpmuldq     352(%rdx), %ymm8, %ymm1          // t562 = a[13] * b[11]
    vmovapd     352(%rsp), %ymm4                 // t272
    vpsllq      $7, %ymm4, %ymm4                 // t563 = t272 << 7
    vpsrlq      $29, %ymm10, %ymm7               // t564 = t560 >> 29
    vpand       .Lk3(%rip), %ymm10, %ymm10       // t565 = t560 & k3
    vpaddq      %ymm5, %ymm9, %ymm9              // t566 = t561 + t550
    vpmuldq     %ymm3, %ymm12, %ymm12            // t567 = a[12] * b[13]
    vpaddq      .Lk5(%rip), %ymm10, %ymm10       // t568 = t565 + k5
    vmovapd     %ymm10, 256(%rdi)                // t568 -> out[8]
    vpaddq      %ymm6, %ymm9, %ymm9              // t569 = t566 + t551
    vpaddq      %ymm0, %ymm2, %ymm2              // t570 = t555 + t559
    vpmuldq     384(%rdx), %ymm8, %ymm0          // t571 = a[13] * b[12]
    vpaddq      .Lk4(%rip), %ymm9, %ymm9         // t572 = t569 + k4
    vpaddq      %ymm1, %ymm2, %ymm2              // t573 = t570 + t562
    vmovapd     384(%rsp), %ymm1                 // t310
    vpsllq      $7, %ymm1, %ymm1                 // t574 = t310 << 7
    vpmuldq     %ymm3, %ymm8, %ymm8              // t575 = a[13] * b[13]
    vpaddq      %ymm7, %ymm9, %ymm9              // t576 = t572 + t564
    vpaddq      %ymm4, %ymm2, %ymm2              // t577 = t573 + t563
    vmovapd     64(%rsp), %ymm3                  // t351
    vpsllq      $7, %ymm3, %ymm3                 // t578 = t351 << 7
    vpsrlq      $29, %ymm9, %ymm4                // t579 = t576 >> 29
    vpand       .Lk3(%rip), %ymm9, %ymm9         // t580 = t576 & k3
    vpaddq      .Lk4(%rip), %ymm2, %ymm2         // t581 = t577 + k4
    vpaddq      %ymm0, %ymm12, %ymm12            // t582 = t567 + t571
    vpaddq      .Lk5(%rip), %ymm9, %ymm9         // t583 = t580 + k5
    vmovapd     %ymm9, 288(%rdi)                 // t583 -> out[9]
    vpaddq      %ymm4, %ymm2, %ymm2              // t584 = t581 + t579
    vpaddq      %ymm1, %ymm12, %ymm12            // t585 = t582 + t574
    vpaddq      %ymm3, %ymm8, %ymm8              // t586 = t575 + t578
    vpsrlq      $29, %ymm2, %ymm0                // t587 = t584 >> 29
    vpand       .Lk3(%rip), %ymm2, %ymm2         // t588 = t584 & k3
    vpaddq      .Lk4(%rip), %ymm12, %ymm12       // t589 = t585 + k4
    vpaddq      .Lk4(%rip), %ymm8, %ymm8         // t590 = t586 + k4
    vpaddq      .Lk5(%rip), %ymm2, %ymm2         // t591 = t588 + k5
    vmovapd     %ymm2, 320(%rdi)                 // t591 -> out[10]
    vpaddq      %ymm0, %ymm12, %ymm12            // t592 = t589 + t587
    vpsrlq      $29, %ymm12, %ymm0               // t593 = t592 >> 29
    vpand       .Lk3(%rip), %ymm12, %ymm12       // t594 = t592 & k3
    vpaddq      .Lk5(%rip), %ymm12, %ymm12       // t595 = t594 + k5
    vmovapd     %ymm12, 352(%rdi)                // t595 -> out[11]
    vpaddq      %ymm0, %ymm8, %ymm8              // t596 = t590 + t593
    vpsrlq      $29, %ymm8, %ymm0                // t597 = t596 >> 29
    vpand       .Lk3(%rip), %ymm8, %ymm8         // t598 = t596 & k3
    vpaddq      .Lk5(%rip), %ymm8, %ymm8         // t599 = t598 + k5
    vmovapd     %ymm8, 384(%rdi)                 // t599 -> out[12]
    vpaddq      .Lk6(%rip), %ymm0, %ymm0         // t600 = t597 + k6
    vmovapd     %ymm0, 416(%rdi)                 // t600 -> out[13]
end_routine limbslice_p384_avx2_multiply

// square_into<P384Avx2>(out in %rdi, a in %rsi)
begin_routine limbslice_p384_avx2_square, 480
    vmovapd     0(%rsi), %ymm0                   // a[0]
    vpmuldq     %ymm0, %ymm0, %ymm1              // t1 = a[0] * a[0]
    vmovapd     32(%rsi), %ymm2                  // a[1]
    vpaddq      %ymm2, %ymm2, %ymm3              // t2 = a[1] + a[1]
    vmovapd     64(%rsi), %ymm4                  // a[2]
    vpaddq      %ymm4, %ymm4, %ymm5              // t3 = a[2] + a[2]
    vpmuldq     %ymm2, %ymm2, %ymm6              // t4 = a[1] * a[1]
    vpmuldq     %ymm3, %ymm0, %ymm3              // t5 = a[0] * t2
    vpmuldq     %ymm5, %ymm0, %ymm7              // t6 = a[0] * t3
    vmovapd     96(%rsi), %ymm8                  // a[3]
    vpaddq      %ymm8, %ymm8, %ymm9              // t7 = a[3] + a[3]
    vmovapd     128(%rsi), %ymm10                // a[4]
    vpaddq      %ymm10, %ymm10, %ymm11           // t8 = a[4] + a[4]
    vpmuldq     %ymm9, %ymm0, %ymm12             // t9 = a[0] * t7
    vpmuldq     %ymm5, %ymm2, %ymm5              // t10 = a[1] * t3
    vpaddq      .Lk2(%rip), %ymm1, %ymm1         // t11 = t1 + k2
    vpmuldq     %ymm11, %ymm0, %ymm13            // t12 = a[0] * t8
    vpmuldq     %ymm9, %ymm2, %ymm14             // t13 = a[1] * t7
    vpaddq      .Lk1(%rip), %ymm1, %ymm1         // t14 = t11 + k1
    vpaddq      %ymm6, %ymm7, %ymm7              // t15 = t6 + t4
    vpmuldq     %ymm4, %ymm4, %ymm6              // t16 = a[2] * a[2]
    vpsrlq      $29, %ymm1, %ymm15               // t17 = t14 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t18 = t14 & k3
    vpaddq      %ymm5, %ymm12, %ymm12            // t19 = t9 + t10
    vpsllq      $3, %ymm1, %ymm5                 // t20 = t18 << 3
    vpsllq      $9, %ymm1, %ymm10                // t21 = t18 << 9
    vpaddq      %ymm14, %ymm13, %ymm13           // t22 = t12 + t13
    vpsllq      $12, %ymm1, %ymm14               // t23 = t18 << 12
    vpaddq      %ymm5, %ymm3, %ymm3              // t24 = t5 + t20
    vpaddq      %ymm6, %ymm13, %ymm13            // t25 = t22 + t16
    vmovapd     160(%rsi), %ymm5                 // a[5]
    vpaddq      %ymm5, %ymm5, %ymm6              // t26 = a[5] + a[5]
    vmovapd     %ymm1, 0(%rsp)                   // t18 -> stack
    vpmuldq     %ymm11, %ymm2, %ymm1             // t27 = a[1] * t8
    vpaddq      .Lk2(%rip), %ymm3, %ymm3         // t28 = t24 + k2
    vpmuldq     %ymm6, %ymm0, %ymm5              // t29 = a[0] * t26
    vpmuldq     %ymm9, %ymm4, %ymm9              // t30 = a[2] * t7
    vpaddq      %ymm15, %ymm3, %ymm3             // t31 = t28 + t17
    vpsrlq      $29, %ymm3, %ymm15               // t32 = t31 >> 29
    vpand       .Lk3(%rip), %ymm3, %ymm3         // t33 = t31 & k3
    vmovapd     %ymm14, 32(%rsp)                 // t23 -> stack
    vpsllq      $3, %ymm3, %ymm14                // t34 = t33 << 3
    vmovapd     %ymm13, 64(%rsp)                 // t25 -> stack
    vpsllq      $9, %ymm3, %ymm13                // t35 = t33 << 9
    vpaddq      %ymm1, %ymm5, %ymm5              // t36 = t29 + t27
    vpsllq      $12, %ymm3, %ymm1                // t37 = t33 << 12
    vpaddq      %ymm14, %ymm7, %ymm7             // t38 = t15 + t34
    vpaddq      %ymm9, %ymm5, %ymm5              // t39 = t36 + t30
    vmovapd     192(%rsi), %ymm9                 // a[6]
    vpaddq      %ymm9, %ymm9, %ymm14             // t40 = a[6] + a[6]
    vmovapd     %ymm3, 96(%rsp)                  // t33 -> stack
    vpmuldq     %ymm6, %ymm2, %ymm3              // t41 = a[1] * t26
    vpaddq      .Lk2(%rip), %ymm7, %ymm7         // t42 = t38 + k2
    vpmuldq     %ymm14, %ymm0, %ymm9             // t43 = a[0] * t40
    vpaddq      %ymm15, %ymm7, %ymm7             // t44 = t42 + t32
    vpmuldq     %ymm11, %ymm4, %ymm15            // t45 = a[2] * t8
    vmovapd     %ymm1, 128(%rsp)                 // t37 -> stack
    vpsrlq      $29, %ymm7, %ymm1                // t46 = t44 >> 29
    vpand       .Lk3(%rip), %ymm7, %ymm7         // t47 = t44 & k3
    vmovapd     %ymm5, 160(%rsp)                 // t39 -> stack
    vpsllq      $3, %ymm7, %ymm5                 // t48 = t47 << 3
    vpaddq      %ymm3, %ymm9, %ymm9              // t49 = t43 + t41
    vpaddq      %ymm5, %ymm12, %ymm12            // t50 = t19 + t48
    vpsllq      $9, %ymm7, %ymm3                 // t51 = t47 << 9
    vpaddq      %ymm15, %ymm9, %ymm9             // t52 = t49 + t45
    vpmuldq     %ymm8, %ymm8, %ymm5              // t53 = a[3] * a[3]
    vpsubq      %ymm10, %ymm12, %ymm12           // t54 = t50 - t21
    vpsllq      $12, %ymm7, %ymm10               // t55 = t47 << 12
    vmovapd     224(%rsi), %ymm15                // a[7]
    vmovapd     %ymm7, 192(%rsp)                 // t47 -> stack
    vpaddq      %ymm15, %ymm15, %ymm7            // t56 = a[7] + a[7]
    vpaddq      .Lk2(%rip), %ymm12, %ymm12       // t57 = t54 + k2
    vpaddq      %ymm1, %ymm12, %ymm12            // t58 = t57 + t46
    vpaddq      %ymm5, %ymm9, %ymm9              // t59 = t52 + t53
    vpmuldq     %ymm7, %ymm0, %ymm1              // t60 = a[0] * t56
    vpmuldq     %ymm14, %ymm2, %ymm5             // t61 = a[1] * t40
    vpsrlq      $29, %ymm12, %ymm15              // t62 = t58 >> 29
    vpand       .Lk3(%rip), %ymm12, %ymm12       // t63 = t58 & k3
    vpmuldq     %ymm11, %ymm8, %ymm11            // t64 = a[3] * t8
    vmovapd     %ymm10, 224(%rsp)                // t55 -> stack
    vpsllq      $3, %ymm12, %ymm10               // t65 = t63 << 3
    vpaddq      64(%rsp), %ymm10, %ymm10         // t66 = t25 + t65
    vpaddq      %ymm5, %ymm1, %ymm1              // t67 = t60 + t61
    vpmuldq     %ymm6, %ymm4, %ymm5              // t68 = a[2] * t26
    vpsubq      %ymm13, %ymm10, %ymm10           // t69 = t66 - t35
    vpsllq      $9, %ymm12, %ymm13               // t70 = t63 << 9
    vpsubq      32(%rsp), %ymm10, %ymm10         // t71 = t69 - t23
    vmovapd     %ymm12, 32(%rsp)                 // t63 -> stack
    vpsllq      $12, %ymm12, %ymm12              // t72 = t63 << 12
    vpaddq      .Lk2(%rip), %ymm10, %ymm10       // t73 = t71 + k2
    vpaddq      %ymm5, %ymm1, %ymm1              // t74 = t67 + t68
    vmovapd     256(%rsi), %ymm5                 // a[8]
    vpaddq      %ymm5, %ymm5, %ymm5              // t75 = a[8] + a[8]
    vmovapd     %ymm12, 64(%rsp)                 // t72 -> stack
    vpmuldq     %ymm7, %ymm2, %ymm12             // t76 = a[1] * t56
    vpaddq      %ymm15, %ymm10, %ymm10           // t77 = t73 + t62
    vpaddq      %ymm11, %ymm1, %ymm1             // t78 = t74 + t64
    vpmuldq     %ymm5, %ymm0, %ymm11             // t79 = a[0] * t75
    vpmuldq     %ymm14, %ymm4, %ymm15            // t80 = a[2] * t40
    vmovapd     %ymm1, 256(%rsp)                 // t78 -> stack
    vpsrlq      $29, %ymm10, %ymm1               // t81 = t77 >> 29
    vpand       .Lk3(%rip), %ymm10, %ymm10       // t82 = t77 & k3
    vpsllq      $3, %ymm10, %ymm4                // t83 = t82 << 3
    vpaddq      160(%rsp), %ymm4, %ymm4          // t84 = t39 + t83
    vpaddq      %ymm12, %ymm11, %ymm11           // t85 = t79 + t76
    vpmuldq     %ymm6, %ymm8, %ymm12             // t86 = a[3] * t26
    vpsubq      %ymm3, %ymm4, %ymm4              // t87 = t84 - t51
    vpsllq      $9, %ymm10, %ymm3                // t88 = t82 << 9
    vpaddq      %ymm15, %ymm11, %ymm11           // t89 = t85 + t80
    vmovapd     128(%rsi), %ymm15                // a[4]
    vmovapd     %ymm3, 160(%rsp)                 // t88 -> stack
    vpmuldq     %ymm15, %ymm15, %ymm3            // t90 = a[4] * a[4]
    vpsubq      128(%rsp), %ymm4, %ymm4          // t91 = t87 - t37
    vmovapd     %ymm10, 128(%rsp)                // t82 -> stack
    vpsllq      $12, %ymm10, %ymm10              // t92 = t82 << 12
    vpaddq      .Lk2(%rip), %ymm4, %ymm4         // t93 = t91 + k2
    vpaddq      %ymm12, %ymm11, %ymm11           // t94 = t89 + t86
    vmovapd     288(%rsi), %ymm12                // a[9]
    vpaddq      %ymm12, %ymm12, %ymm12           // t95 = a[9] + a[9]
    vmovapd     %ymm10, 288(%rsp)                // t92 -> stack
    vpmuldq     %ymm5, %ymm2, %ymm10             // t96 = a[1] * t75
    vpaddq      %ymm1, %ymm4, %ymm4              // t97 = t93 + t81
    vpaddq      %ymm3, %ymm11, %ymm11            // t98 = t94 + t90
    vpmuldq     %ymm12, %ymm0, %ymm1             // t99 = a[0] * t95
    vpmuldq     64(%rsi), %ymm7, %ymm3           // t100 = a[2] * t56
    vmovapd     %ymm11, 320(%rsp)                // t98 -> stack
    vpsrlq      $29, %ymm4, %ymm11               // t101 = t97 >> 29
    vpand       .Lk3(%rip), %ymm4, %ymm4         // t102 = t97 & k3
    vpsllq      $3, %ymm4, %ymm0                 // t103 = t102 << 3
    vpaddq      %ymm0, %ymm9, %ymm9              // t104 = t59 + t103
    vpaddq      %ymm10, %ymm1, %ymm1             // t105 = t99 + t96
    vpmuldq     %ymm14, %ymm8, %ymm0             // t106 = a[3] * t40
    vpsubq      %ymm13, %ymm9, %ymm9             // t107 = t104 - t70
    vpsllq      $9, %ymm4, %ymm10                // t108 = t102 << 9
    vpaddq      %ymm3, %ymm1, %ymm1              // t109 = t105 + t100
    vpmuldq     %ymm6, %ymm15, %ymm6             // t110 = a[4] * t26
    vpsubq      224(%rsp), %ymm9, %ymm9          // t111 = t107 - t55
    vpsllq      $12, %ymm4, %ymm3                // t112 = t102 << 12
    vpaddq      .Lk2(%rip), %ymm9, %ymm9         // t113 = t111 + k2
    vpaddq      %ymm0, %ymm1, %ymm1              // t114 = t109 + t106
    vmovapd     320(%rsi), %ymm0                 // a[10]
    vpaddq      %ymm0, %ymm0, %ymm13             // t115 = a[10] + a[10]
    vpmuldq     %ymm12, %ymm2, %ymm0             // t116 = a[1] * t95
    vpaddq      %ymm11, %ymm9, %ymm9             // t117 = t113 + t101
    vpaddq      %ymm6, %ymm1, %ymm1              // t118 = t114 + t110
    vpmuldq     0(%rsi), %ymm13, %ymm6           // t119 = a[0] * t115
    vpmuldq     64(%rsi), %ymm5, %ymm11          // t120 = a[2] * t75
    vmovapd     %ymm4, 224(%rsp)                 // t102 -> stack
    vpsrlq      $29, %ymm9, %ymm4                // t121 = t117 >> 29
    vpand       .Lk3(%rip), %ymm9, %ymm9         // t122 = t117 & k3
    vmovapd     %ymm3, 352(%rsp)                 // t112 -> stack
    vpsllq      $3, %ymm9, %ymm3                 // t123 = t122 << 3
    vpaddq      256(%rsp), %ymm3, %ymm3          // t124 = t78 + t123
    vpaddq      %ymm0, %ymm6, %ymm6              // t125 = t119 + t116
    vpmuldq     %ymm7, %ymm8, %ymm0              // t126 = a[3] * t56
    vpsubq      160(%rsp), %ymm3, %ymm3          // t127 = t124 - t88
    vmovapd     %ymm1, 160(%rsp)                 // t118 -> stack
    vpsllq      $9, %ymm9, %ymm1                 // t128 = t122 << 9
    vpaddq      %ymm11, %ymm6, %ymm6             // t129 = t125 + t120
    vpmuldq     %ymm14, %ymm15, %ymm11           // t130 = a[4] * t40
    vpsubq      64(%rsp), %ymm3, %ymm3           // t131 = t127 - t72
    vmovapd     %ymm1, 64(%rsp)                  // t128 -> stack
    vmovapd     160(%rsi), %ymm1                 // a[5]
    vpmuldq     %ymm1, %ymm1, %ymm1              // t132 = a[5] * a[5]
    vpaddq      .Lk2(%rip), %ymm3, %ymm3         // t133 = t131 + k2
    vpaddq      %ymm0, %ymm6, %ymm6              // t134 = t129 + t126
    vpsllq      $12, %ymm9, %ymm0                // t135 = t122 << 12
    vmovapd     %ymm9, 256(%rsp)                 // t122 -> stack
    vmovapd     352(%rsi), %ymm9                 // a[11]
    vpaddq      %ymm9, %ymm9, %ymm9              // t136 = a[11] + a[11]
    vpaddq      %ymm4, %ymm3, %ymm3              // t137 = t133 + t121
    vpaddq      %ymm11, %ymm6, %ymm6             // t138 = t134 + t130
    vpmuldq     0(%rsi), %ymm9, %ymm4            // t139 = a[0] * t136
    vpmuldq     %ymm13, %ymm2, %ymm11            // t140 = a[1] * t115
    vmovapd     %ymm0, 384(%rsp)                 // t135 -> stack
    vpsrlq      $29, %ymm3, %ymm0                // t141 = t137 >> 29
    vpand       .Lk3(%rip), %ymm3, %ymm3         // t142 = t137 & k3
    vpaddq      %ymm1, %ymm6, %ymm6              // t143 = t138 + t132
    vpmuldq     64(%rsi), %ymm12, %ymm1          // t144 = a[2] * t95
    vmovapd     %ymm6, 416(%rsp)                 // t143 -> stack
    vpsllq      $3, %ymm3, %ymm6                 // t145 = t142 << 3
    vpaddq      320(%rsp), %ymm6, %ymm6          // t146 = t98 + t145
    vpaddq      %ymm11, %ymm4, %ymm4             // t147 = t139 + t140
    vpmuldq     %ymm5, %ymm8, %ymm11             // t148 = a[3] * t75
    vpsubq      %ymm10, %ymm6, %ymm6             // t149 = t146 - t108
    vpsllq      $9, %ymm3, %ymm10                // t150 = t142 << 9
    vpaddq      %ymm1, %ymm4, %ymm4              // t151 = t147 + t144
    vpmuldq     %ymm7, %ymm15, %ymm1             // t152 = a[4] * t56
    vpsubq      288(%rsp), %ymm6, %ymm6          // t153 = t149 - t92
    vpmuldq     160(%rsi), %ymm14, %ymm14        // t154 = a[5] * t40
    vpaddq      .Lk2(%rip), %ymm6, %ymm6         // t155 = t153 + k2
    vpaddq      %ymm11, %ymm4, %ymm4             // t156 = t151 + t148
    vpsllq      $12, %ymm3, %ymm11               // t157 = t142 << 12
    vmovapd     %ymm3, 288(%rsp)                 // t142 -> stack
    vmovapd     384(%rsi), %ymm3                 // a[12]
    vpaddq      %ymm3, %ymm3, %ymm3              // t158 = a[12] + a[12]
    vpaddq      %ymm0, %ymm6, %ymm6              // t159 = t155 + t141
    vpaddq      %ymm1, %ymm4, %ymm4              // t160 = t156 + t152
    vpmuldq     0(%rsi), %ymm3, %ymm0            // t161 = a[0] * t158
    vpmuldq     %ymm9, %ymm2, %ymm1              // t162 = a[1] * t136
    vmovapd     %ymm11, 320(%rsp)                // t157 -> stack
    vpsrlq      $29, %ymm6, %ymm11               // t163 = t159 >> 29
    vpand       .Lk3(%rip), %ymm6, %ymm6         // t164 = t159 & k3
    vpaddq      %ymm14, %ymm4, %ymm4             // t165 = t160 + t154
    vpmuldq     64(%rsi), %ymm13, %ymm14         // t166 = a[2] * t115
    vmovapd     %ymm4, 448(%rsp)                 // t165 -> stack
    vpsllq      $3, %ymm6, %ymm4                 // t167 = t164 << 3
    vpaddq      160(%rsp), %ymm4, %ymm4          // t168 = t118 + t167
    vpaddq      %ymm1, %ymm0, %ymm0              // t169 = t161 + t162
    vpmuldq     %ymm12, %ymm8, %ymm1             // t170 = a[3] * t95
    vpsubq      64(%rsp), %ymm4, %ymm4           // t171 = t168 - t128
    vpsllq      $9, %ymm6, %ymm8                 // t172 = t164 << 9
    vpaddq      %ymm14, %ymm0, %ymm0             // t173 = t169 + t166
    vpmuldq     %ymm5, %ymm15, %ymm14            // t174 = a[4] * t75
    vpsubq      352(%rsp), %ymm4, %ymm4          // t175 = t171 - t112
    vmovapd     %ymm8, 64(%rsp)                  // t172 -> stack
    vpmuldq     160(%rsi), %ymm7, %ymm8          // t176 = a[5] * t56
    vpaddq      .Lk2(%rip), %ymm4, %ymm4         // t177 = t175 + k2
    vpaddq      %ymm1, %ymm0, %ymm0              // t178 = t173 + t170
    vmovapd     192(%rsi), %ymm1                 // a[6]
    vpmuldq     %ymm1, %ymm1, %ymm1              // t179 = a[6] * a[6]
    vpaddq      %ymm11, %ymm4, %ymm4             // t180 = t177 + t163
    vpaddq      %ymm14, %ymm0, %ymm0             // t181 = t178 + t174
    vpsllq      $12, %ymm6, %ymm11               // t182 = t164 << 12
    vmovapd     416(%rsi), %ymm14                // a[13]
    vpaddq      %ymm14, %ymm14, %ymm14           // t183 = a[13] + a[13]
    vmovapd     %ymm6, 160(%rsp)                 // t164 -> stack
    vpsrlq      $29, %ymm4, %ymm6                // t184 = t180 >> 29
    vpand       .Lk3(%rip), %ymm4, %ymm4         // t185 = t180 & k3
    vpaddq      %ymm8, %ymm0, %ymm0              // t186 = t181 + t176
    vpmuldq     0(%rsi), %ymm14, %ymm8           // t187 = a[0] * t183
    vmovapd     %ymm11, 352(%rsp)                // t182 -> stack
    vpsllq      $3, %ymm4, %ymm11                // t188 = t185 << 3
    vpaddq      %ymm1, %ymm0, %ymm0              // t189 = t186 + t179
    vpsllq      $9, %ymm4, %ymm1                 // t190 = t185 << 9
    vpaddq      416(%rsp), %ymm11, %ymm11        // t191 = t143 + t188
    vmovapd     %ymm1, 416(%rsp)                 // t190 -> stack
    vpmuldq     %ymm3, %ymm2, %ymm1              // t192 = a[1] * t158
    vpsubq      %ymm10, %ymm11, %ymm11           // t193 = t191 - t150
    vpmuldq     64(%rsi), %ymm9, %ymm10          // t194 = a[2] * t136
    vpsubq      384(%rsp), %ymm11, %ymm11        // t195 = t193 - t135
    vmovapd     %ymm0, 384(%rsp)                 // t189 -> stack
    vpmuldq     96(%rsi), %ymm13, %ymm0          // t196 = a[3] * t115
    vpaddq      .Lk2(%rip), %ymm11, %ymm11       // t197 = t195 + k2
    vpaddq      %ymm1, %ymm8, %ymm8              // t198 = t187 + t192
    vpmuldq     %ymm12, %ymm15, %ymm1            // t199 = a[4] * t95
    vpaddq      %ymm6, %ymm11, %ymm11            // t200 = t197 + t184
    vpaddq      %ymm10, %ymm8, %ymm8             // t201 = t198 + t194
    vpmuldq     160(%rsi), %ymm5, %ymm6          // t202 = a[5] * t75
    vpmuldq     192(%rsi), %ymm7, %ymm7          // t203 = a[6] * t56
    vpsrlq      $29, %ymm11, %ymm10              // t204 = t200 >> 29
    vpand       .Lk3(%rip), %ymm11, %ymm11       // t205 = t200 & k3
    vpaddq      %ymm0, %ymm8, %ymm8              // t206 = t201 + t196
    vmovapd     0(%rsp), %ymm0                   // t18
    vpsllq      $7, %ymm0, %ymm0                 // t207 = t18 << 7
    vpsllq      $3, %ymm11, %ymm15               // t208 = t205 << 3
    vpaddq      %ymm1, %ymm8, %ymm8              // t209 = t206 + t199
    vpaddq      448(%rsp), %ymm15, %ymm15        // t210 = t165 + t208
    vpaddq      %ymm6, %ymm8, %ymm8              // t211 = t209 + t202
    vpsllq      $9, %ymm11, %ymm1                // t212 = t205 << 9
    vpsllq      $12, %ymm4, %ymm6                // t213 = t185 << 12
    vpsubq      64(%rsp), %ymm15, %ymm15         // t214 = t210 - t172
    vpaddq      %ymm7, %ymm8, %ymm8              // t215 = t211 + t203
    vpmuldq     %ymm14, %ymm2, %ymm2             // t216 = a[1] * t183
    vpmuldq     64(%rsi), %ymm3, %ymm7           // t217 = a[2] * t158
    vpsubq      320(%rsp), %ymm15, %ymm15        // t218 = t214 - t157
    vpaddq      %ymm0, %ymm8, %ymm8              // t219 = t215 + t207
    vpmuldq     96(%rsi), %ymm9, %ymm0           // t220 = a[3] * t136
    vmovapd     %ymm4, 0(%rsp)                   // t185 -> stack
    vpmuldq     128(%rsi), %ymm13, %ymm4         // t221 = a[4] * t115
    vpaddq      .Lk2(%rip), %ymm15, %ymm15       // t222 = t218 + k2
    vpaddq      %ymm10, %ymm15, %ymm15           // t223 = t222 + t204
    vpaddq      %ymm7, %ymm2, %ymm2              // t224 = t216 + t217
    vpmuldq     160(%rsi), %ymm12, %ymm7         // t225 = a[5] * t95
    vpmuldq     192(%rsi), %ymm5, %ymm10         // t226 = a[6] * t75
    vmovapd     %ymm6, 64(%rsp)                  // t213 -> stack
    vpsrlq      $29, %ymm15, %ymm6               // t227 = t223 >> 29
    vpand       .Lk3(%rip), %ymm15, %ymm15       // t228 = t223 & k3
    vpaddq      %ymm0, %ymm2, %ymm2              // t229 = t224 + t220
    vmovapd     224(%rsi), %ymm0                 // a[7]
    vpmuldq     %ymm0, %ymm0, %ymm0              // t230 = a[7] * a[7]
    vmovapd     %ymm1, 320(%rsp)                 // t212 -> stack
    vpsllq      $3, %ymm15, %ymm1                // t231 = t228 << 3
    vpaddq      %ymm4, %ymm2, %ymm2              // t232 = t229 + t221
    vpaddq      384(%rsp), %ymm1, %ymm1          // t233 = t189 + t231
    vpaddq      %ymm7, %ymm2, %ymm2              // t234 = t232 + t225
    vmovapd     96(%rsp), %ymm4                  // t33
    vpsllq      $7, %ymm4, %ymm4                 // t235 = t33 << 7
    vpsllq      $9, %ymm15, %ymm7                // t236 = t228 << 9
    vpsubq      416(%rsp), %ymm1, %ymm1          // t237 = t233 - t190
    vpaddq      %ymm10, %ymm2, %ymm2             // t238 = t234 + t226
    vpsllq      $12, %ymm11, %ymm10              // t239 = t205 << 12
    vmovapd     %ymm11, 96(%rsp)                 // t205 -> stack
    vpmuldq     64(%rsi), %ymm14, %ymm11         // t240 = a[2] * t183
    vpsubq      352(%rsp), %ymm1, %ymm1          // t241 = t237 - t182
    vpaddq      %ymm0, %ymm2, %ymm2              // t242 = t238 + t230
    vpmuldq     96(%rsi), %ymm3, %ymm0           // t243 = a[3] * t158
    vmovapd     %ymm10, 352(%rsp)                // t239 -> stack
    vpmuldq     128(%rsi), %ymm9, %ymm10         // t244 = a[4] * t136
    vpaddq      .Lk2(%rip), %ymm1, %ymm1         // t245 = t241 + k2
    vpaddq      %ymm4, %ymm2, %ymm2              // t246 = t242 + t235
    vpmuldq     160(%rsi), %ymm13, %ymm4         // t247 = a[5] * t115
    vpaddq      %ymm6, %ymm1, %ymm1              // t248 = t245 + t227
    vpmuldq     192(%rsi), %ymm12, %ymm6         // t249 = a[6] * t95
    vmovapd     %ymm7, 384(%rsp)                 // t236 -> stack
    vpsrlq      $29, %ymm1, %ymm7                // t250 = t248 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t251 = t248 & k3
    vpaddq      %ymm0, %ymm11, %ymm11            // t252 = t240 + t243
    vpmuldq     224(%rsi), %ymm5, %ymm5          // t253 = a[7] * t75
    vpsllq      $3, %ymm1, %ymm0                 // t254 = t251 << 3
    vpaddq      %ymm10, %ymm11, %ymm11           // t255 = t252 + t244
    vpaddq      %ymm0, %ymm8, %ymm8              // t256 = t219 + t254
    vpaddq      %ymm4, %ymm11, %ymm11            // t257 = t255 + t247
    vmovapd     192(%rsp), %ymm0                 // t47
    vpsllq      $7, %ymm0, %ymm0                 // t258 = t47 << 7
    vpsllq      $9, %ymm1, %ymm4                 // t259 = t251 << 9
    vpsubq      320(%rsp), %ymm8, %ymm8          // t260 = t256 - t212
    vpaddq      %ymm6, %ymm11, %ymm11            // t261 = t257 + t249
    vpsllq      $12, %ymm15, %ymm6               // t262 = t228 << 12
    vpmuldq     96(%rsi), %ymm14, %ymm10         // t263 = a[3] * t183
    vpsubq      64(%rsp), %ymm8, %ymm8           // t264 = t260 - t213
    vpaddq      %ymm5, %ymm11, %ymm11            // t265 = t261 + t253
    vpmuldq     128(%rsi), %ymm3, %ymm5          // t266 = a[4] * t158
    vmovapd     %ymm15, 64(%rsp)                 // t228 -> stack
    vpmuldq     160(%rsi), %ymm9, %ymm15         // t267 = a[5] * t136
    vpaddq      .Lk4(%rip), %ymm8, %ymm8         // t268 = t264 + k4
    vpaddq      %ymm0, %ymm11, %ymm11            // t269 = t265 + t258
    vpmuldq     192(%rsi), %ymm13, %ymm0         // t270 = a[6] * t115
    vpaddq      %ymm7, %ymm8, %ymm8              // t271 = t268 + t250
    vpsubq      %ymm4, %ymm11, %ymm11            // t272 = t269 - t259
    vpmuldq     224(%rsi), %ymm12, %ymm4         // t273 = a[7] * t95
    vmovapd     256(%rsi), %ymm7                 // a[8]
    vpmuldq     %ymm7, %ymm7, %ymm7              // t274 = a[8] * a[8]
    vmovapd     %ymm12, 192(%rsp)                // t95 -> stack
    vpsrlq      $29, %ymm8, %ymm12               // t275 = t271 >> 29
    vpand       .Lk3(%rip), %ymm8, %ymm8         // t276 = t271 & k3
    vpsubq      %ymm6, %ymm11, %ymm11            // t277 = t272 - t262
    vpaddq      %ymm5, %ymm10, %ymm10            // t278 = t263 + t266
    vpaddq      .Lk5(%rip), %ymm8, %ymm8         // t279 = t276 + k5
    vpaddq      .Lk4(%rip), %ymm11, %ymm11       // t280 = t277 + k4
    vpaddq      %ymm15, %ymm10, %ymm10           // t281 = t278 + t267
    vmovapd     32(%rsp), %ymm5                  // t63
    vpsllq      $7, %ymm5, %ymm5                 // t282 = t63 << 7
    vpsllq      $3, %ymm8, %ymm6                 // t283 = t279 << 3
    vpaddq      %ymm0, %ymm10, %ymm10            // t284 = t281 + t270
    vpsllq      $9, %ymm8, %ymm0                 // t285 = t279 << 9
    vpsllq      $12, %ymm1, %ymm15               // t286 = t251 << 12
    vpaddq      %ymm6, %ymm2, %ymm2              // t287 = t246 + t283
    vpaddq      %ymm4, %ymm10, %ymm10            // t288 = t284 + t273
    vpmuldq     128(%rsi), %ymm14, %ymm4         // t289 = a[4] * t183
    vpmuldq     160(%rsi), %ymm3, %ymm6          // t290 = a[5] * t158
    vpsubq      384(%rsp), %ymm2, %ymm2          // t291 = t287 - t236
    vpaddq      %ymm7, %ymm10, %ymm10            // t292 = t288 + t274
    vpmuldq     192(%rsi), %ymm9, %ymm7          // t293 = a[6] * t136
    vmovapd     %ymm1, 32(%rsp)                  // t251 -> stack
    vpmuldq     224(%rsi), %ymm13, %ymm1         // t294 = a[7] * t115
    vpsubq      352(%rsp), %ymm2, %ymm2          // t295 = t291 - t239
    vpaddq      %ymm5, %ymm10, %ymm10            // t296 = t292 + t282
    vmovapd     256(%rsi), %ymm5                 // a[8]
    vpmuldq     192(%rsp), %ymm5, %ymm5          // t297 = a[8] * t95
    vmovapd     %ymm13, 192(%rsp)                // t115 -> stack
    vmovapd     128(%rsp), %ymm13                // t82
    vpsllq      $7, %ymm13, %ymm13               // t298 = t82 << 7
    vpaddq      .Lk4(%rip), %ymm2, %ymm2         // t299 = t295 + k4
    vpsubq      %ymm0, %ymm10, %ymm10            // t300 = t296 - t285
    vpaddq      %ymm6, %ymm4, %ymm4              // t301 = t289 + t290
    vpsllq      $12, %ymm8, %ymm0                // t302 = t279 << 12
    vpaddq      %ymm12, %ymm2, %ymm2             // t303 = t299 + t275
    vpsubq      %ymm15, %ymm10, %ymm10           // t304 = t300 - t286
    vpaddq      %ymm7, %ymm4, %ymm4              // t305 = t301 + t293
    vpmuldq     160(%rsi), %ymm14, %ymm6         // t306 = a[5] * t183
    vpsrlq      $29, %ymm2, %ymm7                // t307 = t303 >> 29
    vpand       .Lk3(%rip), %ymm2, %ymm2         // t308 = t303 & k3
    vpaddq      .Lk4(%rip), %ymm10, %ymm10       // t309 = t304 + k4
    vpaddq      %ymm1, %ymm4, %ymm4              // t310 = t305 + t294
    vpaddq      .Lk5(%rip), %ymm2, %ymm2         // t311 = t308 + k5
    vmovapd     %ymm2, 0(%rdi)                   // t311 -> out[0]
    vpaddq      %ymm7, %ymm11, %ymm11            // t312 = t280 + t307
    vpaddq      %ymm5, %ymm4, %ymm4              // t313 = t310 + t297
    vpmuldq     192(%rsi), %ymm3, %ymm1          // t314 = a[6] * t158
    vpsrlq      $29, %ymm11, %ymm2               // t315 = t312 >> 29
    vpand       .Lk3(%rip), %ymm11, %ymm11       // t316 = t312 & k3
    vpaddq      %ymm13, %ymm4, %ymm4             // t317 = t313 + t298
    vpmuldq     224(%rsi), %ymm9, %ymm5          // t318 = a[7] * t136
    vpaddq      .Lk5(%rip), %ymm11, %ymm11       // t319 = t316 + k5
    vmovapd     %ymm11, 32(%rdi)                 // t319 -> out[1]
    vpaddq      %ymm2, %ymm10, %ymm10            // t320 = t309 + t315
    vpsubq      %ymm0, %ymm4, %ymm4              // t321 = t317 - t302
    vmovapd     256(%rsi), %ymm0                 // a[8]
    vpmuldq     192(%rsp), %ymm0, %ymm2          // t322 = a[8] * t115
    vpsrlq      $29, %ymm10, %ymm7               // t323 = t320 >> 29
    vpand       .Lk3(%rip), %ymm10, %ymm10       // t324 = t320 & k3
    vpaddq      .Lk4(%rip), %ymm4, %ymm4         // t325 = t321 + k4
    vpaddq      %ymm1, %ymm6, %ymm6              // t326 = t306 + t314
    vpaddq      .Lk5(%rip), %ymm10, %ymm10       // t327 = t324 + k5
    vmovapd     %ymm10, 64(%rdi)                 // t327 -> out[2]
    vpaddq      %ymm7, %ymm4, %ymm4              // t328 = t325 + t323
    vpaddq      %ymm5, %ymm6, %ymm6              // t329 = t326 + t318
    vmovapd     288(%rsi), %ymm1                 // a[9]
    vpmuldq     %ymm1, %ymm1, %ymm5              // t330 = a[9] * a[9]
    vpsrlq      $29, %ymm4, %ymm7                // t331 = t328 >> 29
    vpand       .Lk3(%rip), %ymm4, %ymm4         // t332 = t328 & k3
    vpaddq      %ymm2, %ymm6, %ymm6              // t333 = t329 + t322
    vmovapd     224(%rsp), %ymm2                 // t102
    vpsllq      $7, %ymm2, %ymm2                 // t334 = t102 << 7
    vpaddq      .Lk5(%rip), %ymm4, %ymm4         // t335 = t332 + k5
    vmovapd     %ymm4, 96(%rdi)                  // t335 -> out[3]
    vpmuldq     192(%rsi), %ymm14, %ymm4         // t336 = a[6] * t183
    vpmuldq     224(%rsi), %ymm3, %ymm10         // t337 = a[7] * t158
    vmovapd     256(%rsp), %ymm11                // t122
    vpsllq      $7, %ymm11, %ymm11               // t338 = t122 << 7
    vpaddq      %ymm5, %ymm6, %ymm6              // t339 = t333 + t330
    vpmuldq     %ymm9, %ymm0, %ymm5              // t340 = a[8] * t136
    vpmuldq     192(%rsp), %ymm1, %ymm12         // t341 = a[9] * t115
    vmovapd     288(%rsp), %ymm13                // t142
    vpsllq      $7, %ymm13, %ymm13               // t342 = t142 << 7
    vpaddq      %ymm2, %ymm6, %ymm6              // t343 = t339 + t334
    vpmuldq     224(%rsi), %ymm14, %ymm2         // t344 = a[7] * t183
    vpmuldq     %ymm3, %ymm0, %ymm15             // t345 = a[8] * t158
    vmovapd     %ymm8, 128(%rsp)                 // t279 -> stack
    vmovapd     160(%rsp), %ymm8                 // t164
    vpsllq      $7, %ymm8, %ymm8                 // t346 = t164 << 7
    vpaddq      .Lk4(%rip), %ymm6, %ymm6         // t347 = t343 + k4
    vpaddq      %ymm10, %ymm4, %ymm4             // t348 = t336 + t337
    vpmuldq     %ymm9, %ymm1, %ymm10             // t349 = a[9] * t136
    vmovapd     %ymm8, 160(%rsp)                 // t346 -> stack
    vmovapd     320(%rsi), %ymm8                 // a[10]
    vpmuldq     %ymm8, %ymm8, %ymm8              // t350 = a[10] * a[10]
    vpaddq      %ymm7, %ymm6, %ymm6              // t351 = t347 + t331
    vpaddq      %ymm5, %ymm4, %ymm4              // t352 = t348 + t340
    vpmuldq     %ymm14, %ymm0, %ymm0             // t353 = a[8] * t183
    vpmuldq     %ymm3, %ymm1, %ymm5              // t354 = a[9] * t158
    vpsrlq      $29, %ymm6, %ymm7                // t355 = t351 >> 29
    vpand       .Lk3(%rip), %ymm6, %ymm6         // t356 = t351 & k3
    vpaddq      %ymm12, %ymm4, %ymm4             // t357 = t352 + t341
    vpaddq      %ymm15, %ymm2, %ymm2             // t358 = t344 + t345
    vpaddq      .Lk5(%rip), %ymm6, %ymm6         // t359 = t356 + k5
    vmovapd     %ymm6, 128(%rdi)                 // t359 -> out[4]
    vpaddq      %ymm11, %ymm4, %ymm4             // t360 = t357 + t338
    vpaddq      %ymm10, %ymm2, %ymm2             // t361 = t358 + t349
    vpmuldq     320(%rsi), %ymm9, %ymm9          // t362 = a[10] * t136
    vpaddq      .Lk4(%rip), %ymm4, %ymm4         // t363 = t360 + k4
    vpaddq      %ymm8, %ymm2, %ymm2              // t364 = t361 + t350
    vpaddq      %ymm5, %ymm0, %ymm0              // t365 = t353 + t354
    vpmuldq     %ymm14, %ymm1, %ymm1             // t366 = a[9] * t183
    vpaddq      %ymm7, %ymm4, %ymm4              // t367 = t363 + t355
    vpaddq      %ymm13, %ymm2, %ymm2             // t368 = t364 + t342
    vpmuldq     320(%rsi), %ymm3, %ymm5          // t369 = a[10] * t158
    vmovapd     352(%rsi), %ymm6                 // a[11]
    vpmuldq     %ymm6, %ymm6, %ymm7              // t370 = a[11] * a[11]
    vpsrlq      $29, %ymm4, %ymm8                // t371 = t367 >> 29
    vpand       .Lk3(%rip), %ymm4, %ymm4         // t372 = t367 & k3
    vpaddq      .Lk4(%rip), %ymm2, %ymm2         // t373 = t368 + k4
    vpaddq      %ymm9, %ymm0, %ymm0              // t374 = t365 + t362
    vpaddq      .Lk5(%rip), %ymm4, %ymm4         // t375 = t372 + k5
    vmovapd     %ymm4, 160(%rdi)                 // t375 -> out[5]
    vpaddq      %ymm8, %ymm2, %ymm2              // t376 = t373 + t371
    vpaddq      160(%rsp), %ymm0, %ymm0          // t377 = t374 + t346
    vmovapd     0(%rsp), %ymm4                   // t185
    vpsllq      $7, %ymm4, %ymm4                 // t378 = t185 << 7
    vpsrlq      $29, %ymm2, %ymm8                // t379 = t376 >> 29
    vpand       .Lk3(%rip), %ymm2, %ymm2         // t380 = t376 & k3
    vpaddq      .Lk4(%rip), %ymm0, %ymm0         // t381 = t377 + k4
    vpaddq      %ymm5, %ymm1, %ymm1              // t382 = t366 + t369
    vpaddq      .Lk5(%rip), %ymm2, %ymm2         // t383 = t380 + k5
    vmovapd     %ymm2, 192(%rdi)                 // t383 -> out[6]
    vpaddq      %ymm8, %ymm0, %ymm0              // t384 = t381 + t379
    vpaddq      %ymm7, %ymm1, %ymm1              // t385 = t382 + t370
    vpmuldq     320(%rsi), %ymm14, %ymm2         // t386 = a[10] * t183
    vpsrlq      $29, %ymm0, %ymm5                // t387 = t384 >> 29
    vpand       .Lk3(%rip), %ymm0, %ymm0         // t388 = t384 & k3
    vpaddq      %ymm4, %ymm1, %ymm1              // t389 = t385 + t378
    vpmuldq     %ymm3, %ymm6, %ymm3              // t390 = a[11] * t158
    vpaddq      .Lk5(%rip), %ymm0, %ymm0         // t391 = t388 + k5
    vmovapd     %ymm0, 224(%rdi)                 // t391 -> out[7]
    vpaddq      .Lk4(%rip), %ymm1, %ymm1         // t392 = t389 + k4
    vmovapd     96(%rsp), %ymm0                  // t205
    vpsllq      $7, %ymm0, %ymm0                 // t393 = t205 << 7
    vpmuldq     %ymm14, %ymm6, %ymm6             // t394 = a[11] * t183
    vpaddq      %ymm5, %ymm1, %ymm1              // t395 = t392 + t387
    vmovapd     384(%rsi), %ymm4                 // a[12]
    vpmuldq     %ymm4, %ymm4, %ymm5              // t396 = a[12] * a[12]
    vmovapd     64(%rsp), %ymm7                  // t228
    vpsllq      $7, %ymm7, %ymm7                 // t397 = t228 << 7
    vpmuldq     %ymm14, %ymm4, %ymm4             // t398 = a[12] * t183
    vpsrlq      $29, %ymm1, %ymm8                // t399 = t395 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t400 = t395 & k3
    vpaddq      %ymm3, %ymm2, %ymm2              // t401 = t386 + t390
    vmovapd     32(%rsp), %ymm3                  // t251
    vpsllq      $7, %ymm3, %ymm3                 // t402 = t251 << 7
    vpaddq      .Lk5(%rip), %ymm1, %ymm1         // t403 = t400 + k5
    vmovapd     %ymm1, 256(%rdi)                 // t403 -> out[8]
    vpaddq      %ymm0, %ymm2, %ymm2              // t404 = t401 + t393
    vmovapd     416(%rsi), %ymm0                 // a[13]
    vpmuldq     %ymm0, %ymm0, %ymm0              // t405 = a[13] * a[13]
    vmovapd     128(%rsp), %ymm1                 // t279
    vpsllq      $7, %ymm1, %ymm1                 // t406 = t279 << 7
    vpaddq      .Lk4(%rip), %ymm2, %ymm2         // t407 = t404 + k4
    vpaddq      %ymm5, %ymm6, %ymm6              // t408 = t394 + t396
    vpaddq      %ymm3, %ymm4, %ymm4              // t409 = t398 + t402
    vpaddq      %ymm8, %ymm2, %ymm2              // t410 = t407 + t399
    vpaddq      %ymm7, %ymm6, %ymm6              // t411 = t408 + t397
    vpaddq      .Lk4(%rip), %ymm4, %ymm4         // t412 = t409 + k4
    vpsrlq      $29, %ymm2, %ymm3                // t413 = t410 >> 29
    vpand       .Lk3(%rip), %ymm2, %ymm2         // t414 = t410 & k3
    vpaddq      .Lk4(%rip), %ymm6, %ymm6         // t415 = t411 + k4
    vpaddq      %ymm1, %ymm0, %ymm0              // t416 = t405 + t406
    vpaddq      .Lk5(%rip), %ymm2, %ymm2         // t417 = t414 + k5
    vmovapd     %ymm2, 288(%rdi)                 // t417 -> out[9]
    vpaddq      %ymm3, %ymm6, %ymm6              // t418 = t415 + t413
    vpaddq      .Lk4(%rip), %ymm0, %ymm0         // t419 = t416 + k4
    vpsrlq      $29, %ymm6, %ymm1                // t420 = t418 >> 29
    vpand       .Lk3(%rip), %ymm6, %ymm6         // t421 = t418 & k3
    vpaddq      .Lk5(%rip), %ymm6, %ymm6         // t422 = t421 + k5
    vmovapd     %ymm6, 320(%rdi)                 // t422 -> out[10]
    vpaddq      %ymm1, %ymm4, %ymm4              // t423 = t412 + t420
    vpsrlq      $29, %ymm4, %ymm1                // t424 = t423 >> 29
    vpand       .Lk3(%rip), %ymm4, %ymm4         // t425 = t423 & k3
    vpaddq      .Lk5(%rip), %ymm4, %ymm4         // t426 = t425 + k5
    vmovapd     %ymm4, 352(%rdi)                 // t426 -> out[11]
    vpaddq      %ymm1, %ymm0, %ymm0              // t427 = t419 + t424
    vpsrlq      $29, %ymm0, %ymm1                // t428 = t427 >> 29
    vpand       .Lk3(%rip), %ymm0, %ymm0         // t429 = t427 & k3
    vpaddq      .Lk5(%rip), %ymm0, %ymm0         // t430 = t429 + k5
    vmovapd     %ymm0, 384(%rdi)                 // t430 -> out[12]
    vpaddq      .Lk6(%rip), %ymm1, %ymm1         // t431 = t428 + k6
    vmovapd     %ymm1, 416(%rdi)                 // t431 -> out[13]
end_routine limbslice_p384_avx2_square

.macro every_lane value
    .quad \value, \value, \value, \value
.endm

    .section .rodata.cst32, "aM", @progbits, 32
    .p2align 5
.Lk0:
    every_lane 0x0000000000000000
.Lk1:
    every_lane 0x0000000400000000
.Lk2:
    every_lane 0x7ffffffc00000000
.Lk3:
    every_lane 0x000000001fffffff
.Lk4:
    every_lane 0x7ffffffc10000000
.Lk5:
    every_lane 0xfffffffff0000000
.Lk6:
    every_lane 0xfffffffc00000000

    .section .note.GNU-stack, "", @progbits
