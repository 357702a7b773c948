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

// multiply_into<P256Avx2>(out in %rdi, a in %rsi, b in %rdx)
begin_routine limbslice_p256_avx2_multiply, 224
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
    vpaddq      .Lk2(%rip), %ymm2, %ymm2         // t16 = t11 + k2
    vpaddq      %ymm6, %ymm5, %ymm5              // t17 = t4 + t5
    vpaddq      %ymm13, %ymm2, %ymm2             // t18 = t16 + t14
    vpaddq      %ymm8, %ymm5, %ymm5              // t19 = t17 + t6
    vpaddq      %ymm10, %ymm9, %ymm9             // t20 = t8 + t9
    vpsllq      $9, %ymm1, %ymm6                 // t21 = t15 << 9
    vpsrlq      $29, %ymm2, %ymm8                // t22 = t18 >> 29
    vpand       .Lk3(%rip), %ymm2, %ymm2         // t23 = t18 & k3
    vpaddq      .Lk2(%rip), %ymm5, %ymm5         // t24 = t19 + k2
    vpaddq      %ymm4, %ymm9, %ymm9              // t25 = t20 + t12
    vpaddq      %ymm8, %ymm5, %ymm5              // t26 = t24 + t22
    vpaddq      %ymm12, %ymm9, %ymm9             // t27 = t25 + t13
    vpmuldq     128(%rdx), %ymm0, %ymm4          // t28 = a[0] * b[4]
    vpmuldq     96(%rdx), %ymm3, %ymm8           // t29 = a[1] * b[3]
    vpsrlq      $29, %ymm5, %ymm10               // t30 = t26 >> 29
    vpand       .Lk3(%rip), %ymm5, %ymm5         // t31 = t26 & k3
    vpaddq      %ymm6, %ymm9, %ymm9              // t32 = t27 + t21
    vpmuldq     64(%rdx), %ymm7, %ymm6           // t33 = a[2] * b[2]
    vpaddq      .Lk2(%rip), %ymm9, %ymm9         // t34 = t32 + k2
    vpmuldq     32(%rdx), %ymm11, %ymm12         // t35 = a[3] * b[1]
    vmovapd     128(%rsi), %ymm13                // a[4]
    vpmuldq     0(%rdx), %ymm13, %ymm14          // t36 = a[4] * b[0]
    vpsllq      $9, %ymm2, %ymm15                // t37 = t23 << 9
    vpaddq      %ymm10, %ymm9, %ymm9             // t38 = t34 + t30
    vpaddq      %ymm8, %ymm4, %ymm4              // t39 = t28 + t29
    vpmuldq     160(%rdx), %ymm0, %ymm8          // t40 = a[0] * b[5]
    vpmuldq     128(%rdx), %ymm3, %ymm10         // t41 = a[1] * b[4]
    vmovapd     %ymm2, 0(%rsp)                   // t23 -> stack
    vpsrlq      $29, %ymm9, %ymm2                // t42 = t38 >> 29
    vpand       .Lk3(%rip), %ymm9, %ymm9         // t43 = t38 & k3
    vpaddq      %ymm6, %ymm4, %ymm4              // t44 = t39 + t33
    vpmuldq     96(%rdx), %ymm7, %ymm6           // t45 = a[2] * b[3]
    vpaddq      %ymm12, %ymm4, %ymm4             // t46 = t44 + t35
    vpmuldq     64(%rdx), %ymm11, %ymm12         // t47 = a[3] * b[2]
    vmovapd     %ymm1, 32(%rsp)                  // t15 -> stack
    vpmuldq     32(%rdx), %ymm13, %ymm1          // t48 = a[4] * b[1]
    vmovapd     %ymm5, 64(%rsp)                  // t31 -> stack
    vpsllq      $9, %ymm5, %ymm5                 // t49 = t31 << 9
    vpaddq      %ymm14, %ymm4, %ymm4             // t50 = t46 + t36
    vpaddq      %ymm10, %ymm8, %ymm8             // t51 = t40 + t41
    vmovapd     160(%rsi), %ymm10                // a[5]
    vpmuldq     0(%rdx), %ymm10, %ymm14          // t52 = a[5] * b[0]
    vpmuldq     192(%rdx), %ymm0, %ymm0          // t53 = a[0] * b[6]
    vpaddq      %ymm15, %ymm4, %ymm4             // t54 = t50 + t37
    vpaddq      %ymm6, %ymm8, %ymm8              // t55 = t51 + t45
    vpmuldq     160(%rdx), %ymm3, %ymm6          // t56 = a[1] * b[5]
    vpmuldq     128(%rdx), %ymm7, %ymm15         // t57 = a[2] * b[4]
    vpaddq      .Lk2(%rip), %ymm4, %ymm4         // t58 = t54 + k2
    vpaddq      %ymm12, %ymm8, %ymm8             // t59 = t55 + t47
    vpmuldq     96(%rdx), %ymm11, %ymm12         // t60 = a[3] * b[3]
    vpmuldq     64(%rdx), %ymm13, %ymm13         // t61 = a[4] * b[2]
    vpaddq      %ymm2, %ymm4, %ymm4              // t62 = t58 + t42
    vpaddq      %ymm1, %ymm8, %ymm8              // t63 = t59 + t48
    vpmuldq     32(%rdx), %ymm10, %ymm1          // t64 = a[5] * b[1]
    vmovapd     192(%rsi), %ymm2                 // a[6]
    vpmuldq     0(%rdx), %ymm2, %ymm2            // t65 = a[6] * b[0]
    vpsrlq      $29, %ymm4, %ymm10               // t66 = t62 >> 29
    vpand       .Lk3(%rip), %ymm4, %ymm4         // t67 = t62 & k3
    vpaddq      %ymm14, %ymm8, %ymm8             // t68 = t63 + t52
    vpaddq      %ymm6, %ymm0, %ymm0              // t69 = t53 + t56
    vpaddq      %ymm5, %ymm8, %ymm8              // t70 = t68 + t49
    vpaddq      %ymm15, %ymm0, %ymm0             // t71 = t69 + t57
    vpsllq      $9, %ymm9, %ymm5                 // t72 = t43 << 9
    vmovapd     32(%rsp), %ymm6                  // t15
    vpsllq      $18, %ymm6, %ymm14               // t73 = t15 << 18
    vpaddq      .Lk2(%rip), %ymm8, %ymm8         // t74 = t70 + k2
    vpaddq      %ymm12, %ymm0, %ymm0             // t75 = t71 + t60
    vmovapd     0(%rsi), %ymm12                  // a[0]
    vpmuldq     224(%rdx), %ymm12, %ymm15        // t76 = a[0] * b[7]
    vmovapd     %ymm9, 96(%rsp)                  // t43 -> stack
    vpmuldq     192(%rdx), %ymm3, %ymm9          // t77 = a[1] * b[6]
    vpaddq      %ymm10, %ymm8, %ymm8             // t78 = t74 + t66
    vpaddq      %ymm13, %ymm0, %ymm0             // t79 = t75 + t61
    vpmuldq     160(%rdx), %ymm7, %ymm10         // t80 = a[2] * b[5]
    vpmuldq     128(%rdx), %ymm11, %ymm13        // t81 = a[3] * b[4]
    vpsrlq      $29, %ymm8, %ymm11               // t82 = t78 >> 29
    vpand       .Lk3(%rip), %ymm8, %ymm8         // t83 = t78 & k3
    vpaddq      %ymm1, %ymm0, %ymm0              // t84 = t79 + t64
    vmovapd     128(%rsi), %ymm1                 // a[4]
    vmovapd     %ymm8, 128(%rsp)                 // t83 -> stack
    vpmuldq     96(%rdx), %ymm1, %ymm8           // t85 = a[4] * b[3]
    vpaddq      %ymm2, %ymm0, %ymm0              // t86 = t84 + t65
    vpaddq      %ymm9, %ymm15, %ymm15            // t87 = t76 + t77
    vmovapd     160(%rsi), %ymm2                 // a[5]
    vpmuldq     64(%rdx), %ymm2, %ymm9           // t88 = a[5] * b[2]
    vmovapd     192(%rsi), %ymm2                 // a[6]
    vpmuldq     32(%rdx), %ymm2, %ymm2           // t89 = a[6] * b[1]
    vpaddq      %ymm5, %ymm0, %ymm0              // t90 = t86 + t72
    vpaddq      %ymm10, %ymm15, %ymm15           // t91 = t87 + t80
    vmovapd     224(%rsi), %ymm5                 // a[7]
    vpmuldq     0(%rdx), %ymm5, %ymm10           // t92 = a[7] * b[0]
    vmovapd     %ymm4, 160(%rsp)                 // t67 -> stack
    vpsllq      $9, %ymm4, %ymm4                 // t93 = t67 << 9
    vpaddq      %ymm14, %ymm0, %ymm0             // t94 = t90 + t73
    vpaddq      %ymm13, %ymm15, %ymm15           // t95 = t91 + t81
    vmovapd     0(%rsp), %ymm13                  // t23
    vpsllq      $18, %ymm13, %ymm14              // t96 = t23 << 18
    vpsllq      $21, %ymm6, %ymm13               // t97 = t15 << 21
    vpaddq      .Lk2(%rip), %ymm0, %ymm0         // t98 = t94 + k2
    vpaddq      %ymm8, %ymm15, %ymm15            // t99 = t95 + t85
    vpmuldq     256(%rdx), %ymm12, %ymm12        // t100 = a[0] * b[8]
    vpmuldq     224(%rdx), %ymm3, %ymm8          // t101 = a[1] * b[7]
    vpaddq      %ymm11, %ymm0, %ymm0             // t102 = t98 + t82
    vpaddq      %ymm9, %ymm15, %ymm15            // t103 = t99 + t88
    vpmuldq     192(%rdx), %ymm7, %ymm9          // t104 = a[2] * b[6]
    vmovapd     96(%rsi), %ymm11                 // a[3]
    vpmuldq     160(%rdx), %ymm11, %ymm11        // t105 = a[3] * b[5]
    vpsrlq      $29, %ymm0, %ymm7                // t106 = t102 >> 29
    vpand       .Lk3(%rip), %ymm0, %ymm0         // t107 = t102 & k3
    vpaddq      %ymm2, %ymm15, %ymm15            // t108 = t103 + t89
    vpmuldq     128(%rdx), %ymm1, %ymm2          // t109 = a[4] * b[4]
    vpaddq      %ymm10, %ymm15, %ymm15           // t110 = t108 + t92
    vpaddq      %ymm8, %ymm12, %ymm12            // t111 = t100 + t101
    vmovapd     160(%rsi), %ymm8                 // a[5]
    vpmuldq     96(%rdx), %ymm8, %ymm10          // t112 = a[5] * b[3]
    vmovapd     %ymm0, 192(%rsp)                 // t107 -> stack
    vmovapd     192(%rsi), %ymm0                 // a[6]
    vpmuldq     64(%rdx), %ymm0, %ymm0           // t113 = a[6] * b[2]
    vpaddq      %ymm4, %ymm15, %ymm15            // t114 = t110 + t93
    vpaddq      %ymm9, %ymm12, %ymm12            // t115 = t111 + t104
    vpmuldq     32(%rdx), %ymm5, %ymm4           // t116 = a[7] * b[1]
    vmovapd     256(%rsi), %ymm9                 // a[8]
    vpmuldq     0(%rdx), %ymm9, %ymm9            // t117 = a[8] * b[0]
    vpaddq      %ymm14, %ymm15, %ymm15           // t118 = t114 + t96
    vpaddq      %ymm11, %ymm12, %ymm12           // t119 = t115 + t105
    vpsllq      $24, %ymm6, %ymm6                // t120 = t15 << 24
    vmovapd     128(%rsp), %ymm11                // t83
    vpsllq      $9, %ymm11, %ymm14               // t121 = t83 << 9
    vpsubq      %ymm13, %ymm15, %ymm15           // t122 = t118 - t97
    vpaddq      %ymm2, %ymm12, %ymm12            // t123 = t119 + t109
    vmovapd     64(%rsp), %ymm2                  // t31
    vpsllq      $18, %ymm2, %ymm13               // t124 = t31 << 18
    vmovapd     0(%rsp), %ymm11                  // t23
    vpsllq      $21, %ymm11, %ymm2               // t125 = t23 << 21
    vpaddq      .Lk2(%rip), %ymm15, %ymm15       // t126 = t122 + k2
    vpaddq      %ymm10, %ymm12, %ymm12           // t127 = t123 + t112
    vpmuldq     256(%rdx), %ymm3, %ymm3          // t128 = a[1] * b[8]
    vmovapd     64(%rsi), %ymm10                 // a[2]
    vpmuldq     224(%rdx), %ymm10, %ymm10        // t129 = a[2] * b[7]
    vpaddq      %ymm7, %ymm15, %ymm15            // t130 = t126 + t106
    vpaddq      %ymm0, %ymm12, %ymm12            // t131 = t127 + t113
    vmovapd     96(%rsi), %ymm0                  // a[3]
    vpmuldq     192(%rdx), %ymm0, %ymm7          // t132 = a[3] * b[6]
    vpmuldq     160(%rdx), %ymm1, %ymm1          // t133 = a[4] * b[5]
    vpsrlq      $29, %ymm15, %ymm0               // t134 = t130 >> 29
    vpand       .Lk3(%rip), %ymm15, %ymm15       // t135 = t130 & k3
    vpaddq      %ymm4, %ymm12, %ymm12            // t136 = t131 + t116
    vpmuldq     128(%rdx), %ymm8, %ymm4          // t137 = a[5] * b[4]
    vpaddq      %ymm9, %ymm12, %ymm12            // t138 = t136 + t117
    vpaddq      %ymm10, %ymm3, %ymm3             // t139 = t128 + t129
    vmovapd     192(%rsi), %ymm9                 // a[6]
    vpmuldq     96(%rdx), %ymm9, %ymm10          // t140 = a[6] * b[3]
    vmovapd     %ymm15, 32(%rsp)                 // t135 -> stack
    vpmuldq     64(%rdx), %ymm5, %ymm15          // t141 = a[7] * b[2]
    vpaddq      %ymm6, %ymm12, %ymm12            // t142 = t138 + t120
    vpaddq      %ymm7, %ymm3, %ymm3              // t143 = t139 + t132
    vmovapd     256(%rsi), %ymm6                 // a[8]
    vpmuldq     32(%rdx), %ymm6, %ymm7           // t144 = a[8] * b[1]
    vpsllq      $24, %ymm11, %ymm11              // t145 = t23 << 24
    vpaddq      %ymm14, %ymm12, %ymm12           // t146 = t142 + t121
    vpaddq      %ymm1, %ymm3, %ymm3              // t147 = t143 + t133
    vmovapd     192(%rsp), %ymm1                 // t107
    vpsllq      $9, %ymm1, %ymm14                // t148 = t107 << 9
    vmovapd     96(%rsp), %ymm1                  // t43
    vpsllq      $18, %ymm1, %ymm1                // t149 = t43 << 18
    vpaddq      %ymm13, %ymm12, %ymm12           // t150 = t146 + t124
    vpaddq      %ymm4, %ymm3, %ymm3              // t151 = t147 + t137
    vmovapd     64(%rsp), %ymm4                  // t31
    vpsllq      $21, %ymm4, %ymm13               // t152 = t31 << 21
    vmovapd     256(%rdx), %ymm4                 // b[8]
    vpmuldq     64(%rsi), %ymm4, %ymm4           // t153 = a[2] * b[8]
    vpsubq      %ymm2, %ymm12, %ymm12            // t154 = t150 - t125
    vpaddq      %ymm10, %ymm3, %ymm3             // t155 = t151 + t140
    vmovapd     96(%rsi), %ymm2                  // a[3]
    vpmuldq     224(%rdx), %ymm2, %ymm10         // t156 = a[3] * b[7]
    vmovapd     128(%rsi), %ymm2                 // a[4]
    vpmuldq     192(%rdx), %ymm2, %ymm2          // t157 = a[4] * b[6]
    vpaddq      .Lk4(%rip), %ymm12, %ymm12       // t158 = t154 + k4
    vpaddq      %ymm15, %ymm3, %ymm3             // t159 = t155 + t141
    vpmuldq     160(%rdx), %ymm8, %ymm15         // t160 = a[5] * b[5]
    vpaddq      %ymm0, %ymm12, %ymm12            // t161 = t158 + t134
    vpaddq      %ymm7, %ymm3, %ymm3              // t162 = t159 + t144
    vpmuldq     128(%rdx), %ymm9, %ymm0          // t163 = a[6] * b[4]
    vpmuldq     96(%rdx), %ymm5, %ymm7           // t164 = a[7] * b[3]
    vpsrlq      $29, %ymm12, %ymm5               // t165 = t161 >> 29
    vpand       .Lk3(%rip), %ymm12, %ymm12       // t166 = t161 & k3
    vpaddq      %ymm11, %ymm3, %ymm3             // t167 = t162 + t145
    vpaddq      %ymm10, %ymm4, %ymm4             // t168 = t153 + t156
    vpaddq      .Lk5(%rip), %ymm12, %ymm12       // t169 = t166 + k5
    vpaddq      %ymm14, %ymm3, %ymm3             // t170 = t167 + t148
    vpaddq      %ymm2, %ymm4, %ymm4              // t171 = t168 + t157
    vpmuldq     64(%rdx), %ymm6, %ymm2           // t172 = a[8] * b[2]
    vpaddq      %ymm1, %ymm3, %ymm3              // t173 = t170 + t149
    vpaddq      %ymm15, %ymm4, %ymm4             // t174 = t171 + t160
    vmovapd     64(%rsp), %ymm1                  // t31
    vpsllq      $24, %ymm1, %ymm1                // t175 = t31 << 24
    vmovapd     32(%rsp), %ymm10                 // t135
    vpsllq      $9, %ymm10, %ymm11               // t176 = t135 << 9
    vpsubq      %ymm13, %ymm3, %ymm3             // t177 = t173 - t152
    vpaddq      %ymm0, %ymm4, %ymm4              // t178 = t174 + t163
    vmovapd     160(%rsp), %ymm0                 // t67
    vpsllq      $18, %ymm0, %ymm13               // t179 = t67 << 18
    vmovapd     96(%rsp), %ymm14                 // t43
    vpsllq      $21, %ymm14, %ymm15              // t180 = t43 << 21
    vpaddq      .Lk4(%rip), %ymm3, %ymm3         // t181 = t177 + k4
    vpaddq      %ymm7, %ymm4, %ymm4              // t182 = t178 + t164
    vmovapd     256(%rdx), %ymm7                 // b[8]
    vpmuldq     96(%rsi), %ymm7, %ymm10          // t183 = a[3] * b[8]
    vmovapd     128(%rsi), %ymm7                 // a[4]
    vpmuldq     224(%rdx), %ymm7, %ymm7          // t184 = a[4] * b[7]
    vpaddq      %ymm5, %ymm3, %ymm3              // t185 = t181 + t165
    vpaddq      %ymm2, %ymm4, %ymm4              // t186 = t182 + t172
    vpmuldq     192(%rdx), %ymm8, %ymm2          // t187 = a[5] * b[6]
    vpmuldq     160(%rdx), %ymm9, %ymm5          // t188 = a[6] * b[5]
    vpsrlq      $29, %ymm3, %ymm9                // t189 = t185 >> 29
    vpand       .Lk3(%rip), %ymm3, %ymm3         // t190 = t185 & k3
    vpaddq      %ymm1, %ymm4, %ymm4              // t191 = t186 + t175
    vmovapd     224(%rsi), %ymm1                 // a[7]
    vpmuldq     128(%rdx), %ymm1, %ymm1          // t192 = a[7] * b[4]
    vpaddq      .Lk5(%rip), %ymm3, %ymm3         // t193 = t190 + k5
    vmovapd     %ymm3, 0(%rdi)                   // t193 -> out[0]
    vpaddq      %ymm11, %ymm4, %ymm4             // t194 = t191 + t176
    vpaddq      %ymm7, %ymm10, %ymm10            // t195 = t183 + t184
    vpmuldq     96(%rdx), %ymm6, %ymm3           // t196 = a[8] * b[3]
    vpaddq      %ymm13, %ymm4, %ymm4             // t197 = t194 + t179
    vpaddq      %ymm2, %ymm10, %ymm10            // t198 = t195 + t187
    vpsllq      $24, %ymm14, %ymm14              // t199 = t43 << 24
    vpsllq      $9, %ymm12, %ymm2                // t200 = t169 << 9
    vpsubq      %ymm15, %ymm4, %ymm4             // t201 = t197 - t180
    vpaddq      %ymm5, %ymm10, %ymm10            // t202 = t198 + t188
    vmovapd     128(%rsp), %ymm5                 // t83
    vpsllq      $18, %ymm5, %ymm7                // t203 = t83 << 18
    vpsllq      $21, %ymm0, %ymm11               // t204 = t67 << 21
    vpaddq      .Lk4(%rip), %ymm4, %ymm4         // t205 = t201 + k4
    vpaddq      %ymm1, %ymm10, %ymm10            // t206 = t202 + t192
    vmovapd     256(%rdx), %ymm1                 // b[8]
    vpmuldq     128(%rsi), %ymm1, %ymm13         // t207 = a[4] * b[8]
    vpmuldq     224(%rdx), %ymm8, %ymm15         // t208 = a[5] * b[7]
    vpaddq      %ymm9, %ymm4, %ymm4              // t209 = t205 + t189
    vpaddq      %ymm3, %ymm10, %ymm10            // t210 = t206 + t196
    vmovapd     192(%rsi), %ymm3                 // a[6]
    vpmuldq     192(%rdx), %ymm3, %ymm9          // t211 = a[6] * b[6]
    vmovapd     %ymm12, 0(%rsp)                  // t169 -> stack
    vmovapd     224(%rsi), %ymm12                // a[7]
    vpmuldq     160(%rdx), %ymm12, %ymm12        // t212 = a[7] * b[5]
    vpsrlq      $29, %ymm4, %ymm3                // t213 = t209 >> 29
    vpand       .Lk3(%rip), %ymm4, %ymm4         // t214 = t209 & k3
    vpaddq      %ymm14, %ymm10, %ymm10           // t215 = t210 + t199
    vpmuldq     128(%rdx), %ymm6, %ymm14         // t216 = a[8] * b[4]
    vpaddq      .Lk5(%rip), %ymm4, %ymm4         // t217 = t214 + k5
    vmovapd     %ymm4, 32(%rdi)                  // t217 -> out[1]
    vpaddq      %ymm2, %ymm10, %ymm10            // t218 = t215 + t200
    vpaddq      %ymm15, %ymm13, %ymm13           // t219 = t207 + t208
    vpsllq      $24, %ymm0, %ymm0                // t220 = t67 << 24
    vpaddq      %ymm7, %ymm10, %ymm10            // t221 = t218 + t203
    vpaddq      %ymm9, %ymm13, %ymm13            // t222 = t219 + t211
    vmovapd     192(%rsp), %ymm2                 // t107
    vpsllq      $18, %ymm2, %ymm4                // t223 = t107 << 18
    vpsllq      $21, %ymm5, %ymm7                // t224 = t83 << 21
    vpsubq      %ymm11, %ymm10, %ymm10           // t225 = t221 - t204
    vpaddq      %ymm12, %ymm13, %ymm13           // t226 = t222 + t212
    vpmuldq     %ymm1, %ymm8, %ymm8              // t227 = a[5] * b[8]
    vmovapd     192(%rsi), %ymm9                 // a[6]
    vpmuldq     224(%rdx), %ymm9, %ymm11         // t228 = a[6] * b[7]
    vpaddq      .Lk4(%rip), %ymm10, %ymm10       // t229 = t225 + k4
    vpaddq      %ymm14, %ymm13, %ymm13           // t230 = t226 + t216
    vmovapd     224(%rsi), %ymm12                // a[7]
    vpmuldq     192(%rdx), %ymm12, %ymm14        // t231 = a[7] * b[6]
    vpmuldq     160(%rdx), %ymm6, %ymm15         // t232 = a[8] * b[5]
    vpaddq      %ymm3, %ymm10, %ymm10            // t233 = t229 + t213
    vpaddq      %ymm0, %ymm13, %ymm13            // t234 = t230 + t220
    vpsllq      $24, %ymm5, %ymm5                // t235 = t83 << 24
    vmovapd     32(%rsp), %ymm0                  // t135
    vpsllq      $18, %ymm0, %ymm3                // t236 = t135 << 18
    vpsrlq      $29, %ymm10, %ymm0               // t237 = t233 >> 29
    vpand       .Lk3(%rip), %ymm10, %ymm10       // t238 = t233 & k3
    vpaddq      %ymm4, %ymm13, %ymm13            // t239 = t234 + t223
    vpaddq      %ymm11, %ymm8, %ymm8             // t240 = t227 + t228
    vpaddq      .Lk5(%rip), %ymm10, %ymm10       // t241 = t238 + k5
    vmovapd     %ymm10, 64(%rdi)                 // t241 -> out[2]
    vpsubq      %ymm7, %ymm13, %ymm13            // t242 = t239 - t224
    vpaddq      %ymm14, %ymm8, %ymm8             // t243 = t240 + t231
    vpsllq      $21, %ymm2, %ymm4                // t244 = t107 << 21
    vpaddq      .Lk4(%rip), %ymm13, %ymm13       // t245 = t242 + k4
    vpaddq      %ymm15, %ymm8, %ymm8             // t246 = t243 + t232
    vpmuldq     %ymm1, %ymm9, %ymm9              // t247 = a[6] * b[8]
    vpmuldq     224(%rdx), %ymm12, %ymm7         // t248 = a[7] * b[7]
    vpaddq      %ymm0, %ymm13, %ymm13            // t249 = t245 + t237
    vpaddq      %ymm5, %ymm8, %ymm8              // t250 = t246 + t235
    vpmuldq     192(%rdx), %ymm6, %ymm0          // t251 = a[8] * b[6]
    vpsllq      $24, %ymm2, %ymm2                // t252 = t107 << 24
    vpsrlq      $29, %ymm13, %ymm5               // t253 = t249 >> 29
    vpand       .Lk3(%rip), %ymm13, %ymm13       // t254 = t249 & k3
    vpaddq      %ymm3, %ymm8, %ymm8              // t255 = t250 + t236
    vmovapd     0(%rsp), %ymm3                   // t169
    vpsllq      $18, %ymm3, %ymm10               // t256 = t169 << 18
    vpaddq      .Lk5(%rip), %ymm13, %ymm13       // t257 = t254 + k5
    vmovapd     %ymm13, 96(%rdi)                 // t257 -> out[3]
    vpsubq      %ymm4, %ymm8, %ymm8              // t258 = t255 - t244
    vpaddq      %ymm7, %ymm9, %ymm9              // t259 = t247 + t248
    vmovapd     32(%rsp), %ymm4                  // t135
    vpsllq      $21, %ymm4, %ymm7                // t260 = t135 << 21
    vpaddq      .Lk4(%rip), %ymm8, %ymm8         // t261 = t258 + k4
    vpaddq      %ymm0, %ymm9, %ymm9              // t262 = t259 + t251
    vpmuldq     %ymm1, %ymm12, %ymm12            // t263 = a[7] * b[8]
    vpmuldq     224(%rdx), %ymm6, %ymm0          // t264 = a[8] * b[7]
    vpaddq      %ymm5, %ymm8, %ymm8              // t265 = t261 + t253
    vpaddq      %ymm2, %ymm9, %ymm9              // t266 = t262 + t252
    vpsllq      $24, %ymm4, %ymm4                // t267 = t135 << 24
    vpsllq      $21, %ymm3, %ymm2                // t268 = t169 << 21
    vpsrlq      $29, %ymm8, %ymm5                // t269 = t265 >> 29
    vpand       .Lk3(%rip), %ymm8, %ymm8         // t270 = t265 & k3
    vpaddq      %ymm10, %ymm9, %ymm9             // t271 = t266 + t256
    vpmuldq     %ymm1, %ymm6, %ymm6              // t272 = a[8] * b[8]
    vpaddq      .Lk5(%rip), %ymm8, %ymm8         // t273 = t270 + k5
    vmovapd     %ymm8, 128(%rdi)                 // t273 -> out[4]
    vpsubq      %ymm7, %ymm9, %ymm9              // t274 = t271 - t260
    vpaddq      %ymm0, %ymm12, %ymm12            // t275 = t263 + t264
    vpsllq      $24, %ymm3, %ymm3                // t276 = t169 << 24
    vpaddq      .Lk4(%rip), %ymm9, %ymm9         // t277 = t274 + k4
    vpaddq      %ymm4, %ymm12, %ymm12            // t278 = t275 + t267
    vpaddq      %ymm5, %ymm9, %ymm9              // t279 = t277 + t269
    vpsubq      %ymm2, %ymm12, %ymm12            // t280 = t278 - t268
    vpaddq      %ymm3, %ymm6, %ymm6              // t281 = t272 + t276
    vpsrlq      $29, %ymm9, %ymm0                // t282 = t279 >> 29
    vpand       .Lk3(%rip), %ymm9, %ymm9         // t283 = t279 & k3
    vpaddq      .Lk4(%rip), %ymm12, %ymm12       // t284 = t280 + k4
    vpaddq      .Lk4(%rip), %ymm6, %ymm6         // t285 = t281 + k4
    vpaddq      .Lk5(%rip), %ymm9, %ymm9         // t286 = t283 + k5
    vmovapd     %ymm9, 160(%rdi)                 // t286 -> out[5]
    vpaddq      %ymm0, %ymm12, %ymm12            // t287 = t284 + t282
    vpsrlq      $29, %ymm12, %ymm0               // t288 = t287 >> 29
    vpand       .Lk3(%rip), %ymm12, %ymm12       // t289 = t287 & k3
    vpaddq      .Lk5(%rip), %ymm12, %ymm12       // t290 = t289 + k5
    vmovapd     %ymm12, 192(%rdi)                // t290 -> out[6]
    vpaddq      %ymm0, %ymm6, %ymm6              // t291 = t285 + t288
    vpsrlq      $29, %ymm6, %ymm0                // t292 = t291 >> 29
    vpand       .Lk3(%rip), %ymm6, %ymm6         // t293 = t291 & k3
    vpaddq      .Lk5(%rip), %ymm6, %ymm6         // t294 = t293 + k5
    vmovapd     %ymm6, 224(%rdi)                 // t294 -> out[7]
    vpaddq      .Lk6(%rip), %ymm0, %ymm0         // t295 = t292 + k6
    vmovapd     %ymm0, 256(%rdi)                 // t295 -> out[8]
end_routine limbslice_p256_avx2_multiply

// square_into<P256Avx2>(out in %rdi, a in %rsi)
begin_routine limbslice_p256_avx2_square, 160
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
    vmovapd     160(%rsi), %ymm15                // a[5]
    vpaddq      %ymm15, %ymm15, %ymm15           // t14 = a[5] + a[5]
    vpaddq      .Lk1(%rip), %ymm1, %ymm1         // t15 = t11 + k1
    vpaddq      .Lk2(%rip), %ymm3, %ymm3         // t16 = t5 + k2
    vpaddq      %ymm6, %ymm7, %ymm7              // t17 = t6 + t4
    vpmuldq     %ymm4, %ymm4, %ymm6              // t18 = a[2] * a[2]
    vpsrlq      $29, %ymm1, %ymm10               // t19 = t15 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t20 = t15 & k3
    vpaddq      .Lk2(%rip), %ymm7, %ymm7         // t21 = t17 + k2
    vpaddq      %ymm5, %ymm12, %ymm12            // t22 = t9 + t10
    vpaddq      %ymm10, %ymm3, %ymm3             // t23 = t16 + t19
    vpsllq      $9, %ymm1, %ymm5                 // t24 = t20 << 9
    vpaddq      %ymm14, %ymm13, %ymm13           // t25 = t12 + t13
    vpmuldq     %ymm15, %ymm0, %ymm10            // t26 = a[0] * t14
    vpsrlq      $29, %ymm3, %ymm14               // t27 = t23 >> 29
    vpand       .Lk3(%rip), %ymm3, %ymm3         // t28 = t23 & k3
    vpaddq      %ymm5, %ymm12, %ymm12            // t29 = t22 + t24
    vpaddq      %ymm6, %ymm13, %ymm13            // t30 = t25 + t18
    vpaddq      %ymm14, %ymm7, %ymm7             // t31 = t21 + t27
    vpaddq      .Lk2(%rip), %ymm12, %ymm12       // t32 = t29 + k2
    vpsllq      $9, %ymm3, %ymm5                 // t33 = t28 << 9
    vpmuldq     %ymm11, %ymm2, %ymm6             // t34 = a[1] * t8
    vpsrlq      $29, %ymm7, %ymm14               // t35 = t31 >> 29
    vpand       .Lk3(%rip), %ymm7, %ymm7         // t36 = t31 & k3
    vpaddq      %ymm5, %ymm13, %ymm13            // t37 = t30 + t33
    vpmuldq     %ymm9, %ymm4, %ymm9              // t38 = a[2] * t7
    vpaddq      %ymm14, %ymm12, %ymm12           // t39 = t32 + t35
    vpaddq      .Lk2(%rip), %ymm13, %ymm13       // t40 = t37 + k2
    vpsllq      $9, %ymm7, %ymm5                 // t41 = t36 << 9
    vmovapd     192(%rsi), %ymm14                // a[6]
    vpaddq      %ymm14, %ymm14, %ymm14           // t42 = a[6] + a[6]
    vmovapd     %ymm7, 0(%rsp)                   // t36 -> stack
    vpsrlq      $29, %ymm12, %ymm7               // t43 = t39 >> 29
    vpand       .Lk3(%rip), %ymm12, %ymm12       // t44 = t39 & k3
    vpaddq      %ymm6, %ymm10, %ymm10            // t45 = t26 + t34
    vpmuldq     %ymm14, %ymm0, %ymm6             // t46 = a[0] * t42
    vpaddq      %ymm7, %ymm13, %ymm13            // t47 = t40 + t43
    vpaddq      %ymm9, %ymm10, %ymm10            // t48 = t45 + t38
    vpmuldq     %ymm15, %ymm2, %ymm7             // t49 = a[1] * t14
    vpmuldq     %ymm11, %ymm4, %ymm9             // t50 = a[2] * t8
    vpsrlq      $29, %ymm13, %ymm4               // t51 = t47 >> 29
    vpand       .Lk3(%rip), %ymm13, %ymm13       // t52 = t47 & k3
    vpaddq      %ymm5, %ymm10, %ymm10            // t53 = t48 + t41
    vpmuldq     %ymm8, %ymm8, %ymm5              // t54 = a[3] * a[3]
    vpaddq      .Lk2(%rip), %ymm10, %ymm10       // t55 = t53 + k2
    vmovapd     %ymm12, 32(%rsp)                 // t44 -> stack
    vpsllq      $9, %ymm12, %ymm12               // t56 = t44 << 9
    vpsllq      $18, %ymm1, %ymm8                // t57 = t20 << 18
    vmovapd     %ymm8, 64(%rsp)                  // t57 -> stack
    vmovapd     224(%rsi), %ymm8                 // a[7]
    vpaddq      %ymm8, %ymm8, %ymm8              // t58 = a[7] + a[7]
    vpaddq      %ymm4, %ymm10, %ymm10            // t59 = t55 + t51
    vpaddq      %ymm7, %ymm6, %ymm6              // t60 = t46 + t49
    vpmuldq     %ymm8, %ymm0, %ymm4              // t61 = a[0] * t58
    vpmuldq     %ymm14, %ymm2, %ymm7             // t62 = a[1] * t42
    vpsrlq      $29, %ymm10, %ymm2               // t63 = t59 >> 29
    vpand       .Lk3(%rip), %ymm10, %ymm10       // t64 = t59 & k3
    vpaddq      %ymm9, %ymm6, %ymm6              // t65 = t60 + t50
    vpmuldq     64(%rsi), %ymm15, %ymm9          // t66 = a[2] * t14
    vpaddq      %ymm5, %ymm6, %ymm6              // t67 = t65 + t54
    vpmuldq     96(%rsi), %ymm11, %ymm11         // t68 = a[3] * t8
    vpsllq      $9, %ymm13, %ymm5                // t69 = t52 << 9
    vmovapd     %ymm13, 96(%rsp)                 // t52 -> stack
    vpsllq      $18, %ymm3, %ymm13               // t70 = t28 << 18
    vpaddq      %ymm12, %ymm6, %ymm6             // t71 = t67 + t56
    vpaddq      %ymm7, %ymm4, %ymm4              // t72 = t61 + t62
    vpsllq      $21, %ymm1, %ymm7                // t73 = t20 << 21
    vmovapd     256(%rsi), %ymm12                // a[8]
    vpaddq      %ymm12, %ymm12, %ymm12           // t74 = a[8] + a[8]
    vpaddq      64(%rsp), %ymm6, %ymm6           // t75 = t71 + t57
    vpaddq      %ymm9, %ymm4, %ymm4              // t76 = t72 + t66
    vpmuldq     %ymm12, %ymm0, %ymm0             // t77 = a[0] * t74
    vpmuldq     32(%rsi), %ymm8, %ymm9           // t78 = a[1] * t58
    vpaddq      .Lk2(%rip), %ymm6, %ymm6         // t79 = t75 + k2
    vpaddq      %ymm11, %ymm4, %ymm4             // t80 = t76 + t68
    vpmuldq     64(%rsi), %ymm14, %ymm11         // t81 = a[2] * t42
    vmovapd     %ymm15, 64(%rsp)                 // t14 -> stack
    vpmuldq     96(%rsi), %ymm15, %ymm15         // t82 = a[3] * t14
    vpaddq      %ymm2, %ymm6, %ymm6              // t83 = t79 + t63
    vpaddq      %ymm5, %ymm4, %ymm4              // t84 = t80 + t69
    vmovapd     128(%rsi), %ymm2                 // a[4]
    vpmuldq     %ymm2, %ymm2, %ymm5              // t85 = a[4] * a[4]
    vpsllq      $24, %ymm1, %ymm1                // t86 = t20 << 24
    vpsrlq      $29, %ymm6, %ymm2                // t87 = t83 >> 29
    vpand       .Lk3(%rip), %ymm6, %ymm6         // t88 = t83 & k3
    vpaddq      %ymm13, %ymm4, %ymm4             // t89 = t84 + t70
    vpaddq      %ymm9, %ymm0, %ymm0              // t90 = t77 + t78
    vpsubq      %ymm7, %ymm4, %ymm4              // t91 = t89 - t73
    vpaddq      %ymm11, %ymm0, %ymm0             // t92 = t90 + t81
    vpsllq      $9, %ymm10, %ymm7                // t93 = t64 << 9
    vmovapd     0(%rsp), %ymm9                   // t36
    vpsllq      $18, %ymm9, %ymm11               // t94 = t36 << 18
    vpaddq      .Lk2(%rip), %ymm4, %ymm4         // t95 = t91 + k2
    vpaddq      %ymm15, %ymm0, %ymm0             // t96 = t92 + t82
    vpsllq      $21, %ymm3, %ymm13               // t97 = t28 << 21
    vpmuldq     32(%rsi), %ymm12, %ymm15         // t98 = a[1] * t74
    vpaddq      %ymm2, %ymm4, %ymm4              // t99 = t95 + t87
    vpaddq      %ymm5, %ymm0, %ymm0              // t100 = t96 + t85
    vpmuldq     64(%rsi), %ymm8, %ymm2           // t101 = a[2] * t58
    vpmuldq     96(%rsi), %ymm14, %ymm5          // t102 = a[3] * t42
    vmovapd     %ymm10, 128(%rsp)                // t64 -> stack
    vpsrlq      $29, %ymm4, %ymm10               // t103 = t99 >> 29
    vpand       .Lk3(%rip), %ymm4, %ymm4         // t104 = t99 & k3
    vpaddq      %ymm1, %ymm0, %ymm0              // t105 = t100 + t86
    vmovapd     128(%rsi), %ymm1                 // a[4]
    vpmuldq     64(%rsp), %ymm1, %ymm1           // t106 = a[4] * t14
    vpaddq      %ymm7, %ymm0, %ymm0              // t107 = t105 + t93
    vpsllq      $24, %ymm3, %ymm3                // t108 = t28 << 24
    vpsllq      $9, %ymm6, %ymm7                 // t109 = t88 << 9
    vmovapd     %ymm6, 64(%rsp)                  // t88 -> stack
    vmovapd     32(%rsp), %ymm6                  // t44
    vpsllq      $18, %ymm6, %ymm6                // t110 = t44 << 18
    vpaddq      %ymm11, %ymm0, %ymm0             // t111 = t107 + t94
    vpaddq      %ymm2, %ymm15, %ymm15            // t112 = t98 + t101
    vpsllq      $21, %ymm9, %ymm2                // t113 = t36 << 21
    vpmuldq     64(%rsi), %ymm12, %ymm11         // t114 = a[2] * t74
    vpsubq      %ymm13, %ymm0, %ymm0             // t115 = t111 - t97
    vpaddq      %ymm5, %ymm15, %ymm15            // t116 = t112 + t102
    vpmuldq     96(%rsi), %ymm8, %ymm5           // t117 = a[3] * t58
    vpmuldq     128(%rsi), %ymm14, %ymm13        // t118 = a[4] * t42
    vpaddq      .Lk4(%rip), %ymm0, %ymm0         // t119 = t115 + k4
    vpaddq      %ymm1, %ymm15, %ymm15            // t120 = t116 + t106
    vmovapd     160(%rsi), %ymm1                 // a[5]
    vpmuldq     %ymm1, %ymm1, %ymm1              // t121 = a[5] * a[5]
    vpsllq      $24, %ymm9, %ymm9                // t122 = t36 << 24
    vpaddq      %ymm10, %ymm0, %ymm0             // t123 = t119 + t103
    vpaddq      %ymm3, %ymm15, %ymm15            // t124 = t120 + t108
    vpsllq      $9, %ymm4, %ymm3                 // t125 = t104 << 9
    vmovapd     96(%rsp), %ymm10                 // t52
    vmovapd     %ymm4, 0(%rsp)                   // t104 -> stack
    vpsllq      $18, %ymm10, %ymm4               // t126 = t52 << 18
    vpsrlq      $29, %ymm0, %ymm10               // t127 = t123 >> 29
    vpand       .Lk3(%rip), %ymm0, %ymm0         // t128 = t123 & k3
    vpaddq      %ymm7, %ymm15, %ymm15            // t129 = t124 + t109
    vpaddq      %ymm5, %ymm11, %ymm11            // t130 = t114 + t117
    vpaddq      .Lk5(%rip), %ymm0, %ymm0         // t131 = t128 + k5
    vpaddq      %ymm6, %ymm15, %ymm15            // t132 = t129 + t110
    vpaddq      %ymm13, %ymm11, %ymm11           // t133 = t130 + t118
    vmovapd     32(%rsp), %ymm5                  // t44
    vpsllq      $21, %ymm5, %ymm6                // t134 = t44 << 21
    vpsubq      %ymm2, %ymm15, %ymm15            // t135 = t132 - t113
    vpaddq      %ymm1, %ymm11, %ymm11            // t136 = t133 + t121
    vpmuldq     96(%rsi), %ymm12, %ymm1          // t137 = a[3] * t74
    vpmuldq     128(%rsi), %ymm8, %ymm2          // t138 = a[4] * t58
    vpaddq      .Lk4(%rip), %ymm15, %ymm15       // t139 = t135 + k4
    vpaddq      %ymm9, %ymm11, %ymm11            // t140 = t136 + t122
    vpmuldq     160(%rsi), %ymm14, %ymm14        // t141 = a[5] * t42
    vpsllq      $24, %ymm5, %ymm5                // t142 = t44 << 24
    vpaddq      %ymm10, %ymm15, %ymm15           // t143 = t139 + t127
    vpaddq      %ymm3, %ymm11, %ymm11            // t144 = t140 + t125
    vpsllq      $9, %ymm0, %ymm3                 // t145 = t131 << 9
    vmovapd     128(%rsp), %ymm7                 // t64
    vpsllq      $18, %ymm7, %ymm9                // t146 = t64 << 18
    vpsrlq      $29, %ymm15, %ymm10              // t147 = t143 >> 29
    vpand       .Lk3(%rip), %ymm15, %ymm15       // t148 = t143 & k3
    vpaddq      %ymm4, %ymm11, %ymm11            // t149 = t144 + t126
    vpaddq      %ymm2, %ymm1, %ymm1              // t150 = t137 + t138
    vpaddq      .Lk5(%rip), %ymm15, %ymm15       // t151 = t148 + k5
    vmovapd     %ymm15, 0(%rdi)                  // t151 -> out[0]
    vpsubq      %ymm6, %ymm11, %ymm11            // t152 = t149 - t134
    vpaddq      %ymm14, %ymm1, %ymm1             // t153 = t150 + t141
    vmovapd     96(%rsp), %ymm2                  // t52
    vpsllq      $21, %ymm2, %ymm4                // t154 = t52 << 21
    vpaddq      .Lk4(%rip), %ymm11, %ymm11       // t155 = t152 + k4
    vpaddq      %ymm5, %ymm1, %ymm1              // t156 = t153 + t142
    vpmuldq     128(%rsi), %ymm12, %ymm5         // t157 = a[4] * t74
    vpmuldq     160(%rsi), %ymm8, %ymm6          // t158 = a[5] * t58
    vpaddq      %ymm10, %ymm11, %ymm11           // t159 = t155 + t147
    vpaddq      %ymm3, %ymm1, %ymm1              // t160 = t156 + t145
    vmovapd     192(%rsi), %ymm3                 // a[6]
    vpmuldq     %ymm3, %ymm3, %ymm10             // t161 = a[6] * a[6]
    vpsllq      $24, %ymm2, %ymm2                // t162 = t52 << 24
    vpsrlq      $29, %ymm11, %ymm13              // t163 = t159 >> 29
    vpand       .Lk3(%rip), %ymm11, %ymm11       // t164 = t159 & k3
    vpaddq      %ymm9, %ymm1, %ymm1              // t165 = t160 + t146
    vmovapd     64(%rsp), %ymm9                  // t88
    vpsllq      $18, %ymm9, %ymm14               // t166 = t88 << 18
    vpaddq      .Lk5(%rip), %ymm11, %ymm11       // t167 = t164 + k5
    vmovapd     %ymm11, 32(%rdi)                 // t167 -> out[1]
    vpsubq      %ymm4, %ymm1, %ymm1              // t168 = t165 - t154
    vpaddq      %ymm6, %ymm5, %ymm5              // t169 = t157 + t158
    vpsllq      $21, %ymm7, %ymm4                // t170 = t64 << 21
    vpaddq      .Lk4(%rip), %ymm1, %ymm1         // t171 = t168 + k4
    vpaddq      %ymm10, %ymm5, %ymm5             // t172 = t169 + t161
    vpmuldq     160(%rsi), %ymm12, %ymm6         // t173 = a[5] * t74
    vpmuldq     %ymm8, %ymm3, %ymm8              // t174 = a[6] * t58
    vpaddq      %ymm13, %ymm1, %ymm1             // t175 = t171 + t163
    vpaddq      %ymm2, %ymm5, %ymm5              // t176 = t172 + t162
    vpsllq      $24, %ymm7, %ymm7                // t177 = t64 << 24
    vmovapd     0(%rsp), %ymm2                   // t104
    vpsllq      $18, %ymm2, %ymm10               // t178 = t104 << 18
    vpsrlq      $29, %ymm1, %ymm11               // t179 = t175 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t180 = t175 & k3
    vpaddq      %ymm14, %ymm5, %ymm5             // t181 = t176 + t166
    vpsllq      $21, %ymm9, %ymm13               // t182 = t88 << 21
    vpaddq      .Lk5(%rip), %ymm1, %ymm1         // t183 = t180 + k5
    vmovapd     %ymm1, 64(%rdi)                  // t183 -> out[2]
    vpsubq      %ymm4, %ymm5, %ymm5              // t184 = t181 - t170
    vpaddq      %ymm8, %ymm6, %ymm6              // t185 = t173 + t174
    vpmuldq     %ymm12, %ymm3, %ymm3             // t186 = a[6] * t74
    vpaddq      .Lk4(%rip), %ymm5, %ymm5         // t187 = t184 + k4
    vpaddq      %ymm7, %ymm6, %ymm6              // t188 = t185 + t177
    vmovapd     224(%rsi), %ymm1                 // a[7]
    vpmuldq     %ymm1, %ymm1, %ymm4              // t189 = a[7] * a[7]
    vpsllq      $24, %ymm9, %ymm9                // t190 = t88 << 24
    vpaddq      %ymm11, %ymm5, %ymm5             // t191 = t187 + t179
    vpaddq      %ymm10, %ymm6, %ymm6             // t192 = t188 + t178
    vpsllq      $18, %ymm0, %ymm7                // t193 = t131 << 18
    vpsllq      $21, %ymm2, %ymm8                // t194 = t104 << 21
    vpsrlq      $29, %ymm5, %ymm10               // t195 = t191 >> 29
    vpand       .Lk3(%rip), %ymm5, %ymm5         // t196 = t191 & k3
    vpsubq      %ymm13, %ymm6, %ymm6             // t197 = t192 - t182
    vpmuldq     %ymm12, %ymm1, %ymm1             // t198 = a[7] * t74
    vpaddq      .Lk5(%rip), %ymm5, %ymm5         // t199 = t196 + k5
    vmovapd     %ymm5, 96(%rdi)                  // t199 -> out[3]
    vpaddq      .Lk4(%rip), %ymm6, %ymm6         // t200 = t197 + k4
    vpaddq      %ymm4, %ymm3, %ymm3              // t201 = t186 + t189
    vpsllq      $24, %ymm2, %ymm2                // t202 = t104 << 24
    vpaddq      %ymm10, %ymm6, %ymm6             // t203 = t200 + t195
    vpaddq      %ymm9, %ymm3, %ymm3              // t204 = t201 + t190
    vpsllq      $21, %ymm0, %ymm4                // t205 = t131 << 21
    vmovapd     256(%rsi), %ymm5                 // a[8]
    vpmuldq     %ymm5, %ymm5, %ymm5              // t206 = a[8] * a[8]
    vpsrlq      $29, %ymm6, %ymm9                // t207 = t203 >> 29
    vpand       .Lk3(%rip), %ymm6, %ymm6         // t208 = t203 & k3
    vpaddq      %ymm7, %ymm3, %ymm3              // t209 = t204 + t193
    vpaddq      %ymm2, %ymm1, %ymm1              // t210 = t198 + t202
    vpaddq      .Lk5(%rip), %ymm6, %ymm6         // t211 = t208 + k5
    vmovapd     %ymm6, 128(%rdi)                 // t211 -> out[4]
    vpsubq      %ymm8, %ymm3, %ymm3              // t212 = t209 - t194
    vpsubq      %ymm4, %ymm1, %ymm1              // t213 = t210 - t205
    vpsllq      $24, %ymm0, %ymm0                // t214 = t131 << 24
    vpaddq      .Lk4(%rip), %ymm3, %ymm3         // t215 = t212 + k4
    vpaddq      .Lk4(%rip), %ymm1, %ymm1         // t216 = t213 + k4
    vpaddq      %ymm0, %ymm5, %ymm5              // t217 = t206 + t214
    vpaddq      %ymm9, %ymm3, %ymm3              // t218 = t215 + t207
    vpaddq      .Lk4(%rip), %ymm5, %ymm5         // t219 = t217 + k4
    vpsrlq      $29, %ymm3, %ymm0                // t220 = t218 >> 29
    vpand       .Lk3(%rip), %ymm3, %ymm3         // t221 = t218 & k3
    vpaddq      .Lk5(%rip), %ymm3, %ymm3         // t222 = t221 + k5
    vmovapd     %ymm3, 160(%rdi)                 // t222 -> out[5]
    vpaddq      %ymm0, %ymm1, %ymm1              // t223 = t216 + t220
    vpsrlq      $29, %ymm1, %ymm0                // t224 = t223 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t225 = t223 & k3
    vpaddq      .Lk5(%rip), %ymm1, %ymm1         // t226 = t225 + k5
    vmovapd     %ymm1, 192(%rdi)                 // t226 -> out[6]
    vpaddq      %ymm0, %ymm5, %ymm5              // t227 = t219 + t224
    vpsrlq      $29, %ymm5, %ymm0                // t228 = t227 >> 29
    vpand       .Lk3(%rip), %ymm5, %ymm5         // t229 = t227 & k3
    vpaddq      .Lk5(%rip), %ymm5, %ymm5         // t230 = t229 + k5
    vmovapd     %ymm5, 224(%rdi)                 // t230 -> out[7]
    vpaddq      .Lk6(%rip), %ymm0, %ymm0         // t231 = t228 + k6
    vmovapd     %ymm0, 256(%rdi)                 // t231 -> out[8]
end_routine limbslice_p256_avx2_square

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
