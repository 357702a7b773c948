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

// multiply_into<Sm2Avx2>(out in %rdi, a in %rsi, b in %rdx)
begin_routine limbslice_sm2_avx2_multiply, 192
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
    vpsllq      $6, %ymm1, %ymm6                 // t20 = t15 << 6
    vpaddq      %ymm10, %ymm9, %ymm9             // t21 = t8 + t9
    vpsrlq      $29, %ymm2, %ymm8                // t22 = t18 >> 29
    vpand       .Lk3(%rip), %ymm2, %ymm2         // t23 = t18 & k3
    vpaddq      %ymm6, %ymm5, %ymm5              // t24 = t19 + t20
    vpaddq      %ymm4, %ymm9, %ymm9              // t25 = t21 + t12
    vpaddq      .Lk2(%rip), %ymm5, %ymm5         // t26 = t24 + k2
    vpaddq      %ymm12, %ymm9, %ymm9             // t27 = t25 + t13
    vpsllq      $6, %ymm2, %ymm4                 // t28 = t23 << 6
    vpsllq      $9, %ymm1, %ymm6                 // t29 = t15 << 9
    vpaddq      %ymm8, %ymm5, %ymm5              // t30 = t26 + t22
    vpaddq      %ymm4, %ymm9, %ymm9              // t31 = t27 + t28
    vpmuldq     128(%rdx), %ymm0, %ymm4          // t32 = a[0] * b[4]
    vpmuldq     96(%rdx), %ymm3, %ymm8           // t33 = a[1] * b[3]
    vpsrlq      $29, %ymm5, %ymm10               // t34 = t30 >> 29
    vpand       .Lk3(%rip), %ymm5, %ymm5         // t35 = t30 & k3
    vpsubq      %ymm6, %ymm9, %ymm9              // t36 = t31 - t29
    vpmuldq     64(%rdx), %ymm7, %ymm6           // t37 = a[2] * b[2]
    vpaddq      .Lk2(%rip), %ymm9, %ymm9         // t38 = t36 + k2
    vpmuldq     32(%rdx), %ymm11, %ymm12         // t39 = a[3] * b[1]
    vmovapd     128(%rsi), %ymm13                // a[4]
    vpmuldq     0(%rdx), %ymm13, %ymm14          // t40 = a[4] * b[0]
    vpsllq      $6, %ymm5, %ymm15                // t41 = t35 << 6
    vpaddq      %ymm10, %ymm9, %ymm9             // t42 = t38 + t34
    vpaddq      %ymm8, %ymm4, %ymm4              // t43 = t32 + t33
    vpsllq      $9, %ymm2, %ymm8                 // t44 = t23 << 9
    vpmuldq     160(%rdx), %ymm0, %ymm10         // t45 = a[0] * b[5]
    vmovapd     %ymm2, 0(%rsp)                   // t23 -> stack
    vpsrlq      $29, %ymm9, %ymm2                // t46 = t42 >> 29
    vpand       .Lk3(%rip), %ymm9, %ymm9         // t47 = t42 & k3
    vpaddq      %ymm6, %ymm4, %ymm4              // t48 = t43 + t37
    vpmuldq     128(%rdx), %ymm3, %ymm6          // t49 = a[1] * b[4]
    vpaddq      %ymm12, %ymm4, %ymm4             // t50 = t48 + t39
    vpmuldq     96(%rdx), %ymm7, %ymm12          // t51 = a[2] * b[3]
    vmovapd     %ymm1, 32(%rsp)                  // t15 -> stack
    vpmuldq     64(%rdx), %ymm11, %ymm1          // t52 = a[3] * b[2]
    vmovapd     %ymm9, 64(%rsp)                  // t47 -> stack
    vpsllq      $6, %ymm9, %ymm9                 // t53 = t47 << 6
    vpaddq      %ymm14, %ymm4, %ymm4             // t54 = t50 + t40
    vpmuldq     32(%rdx), %ymm13, %ymm14         // t55 = a[4] * b[1]
    vmovapd     %ymm9, 96(%rsp)                  // t53 -> stack
    vmovapd     160(%rsi), %ymm9                 // a[5]
    vpmuldq     0(%rdx), %ymm9, %ymm9            // t56 = a[5] * b[0]
    vmovapd     %ymm5, 128(%rsp)                 // t35 -> stack
    vpsllq      $9, %ymm5, %ymm5                 // t57 = t35 << 9
    vpaddq      %ymm15, %ymm4, %ymm4             // t58 = t54 + t41
    vpaddq      %ymm6, %ymm10, %ymm10            // t59 = t45 + t49
    vpmuldq     192(%rdx), %ymm0, %ymm6          // t60 = a[0] * b[6]
    vpmuldq     160(%rdx), %ymm3, %ymm15         // t61 = a[1] * b[5]
    vpsubq      %ymm8, %ymm4, %ymm4              // t62 = t58 - t44
    vpaddq      %ymm12, %ymm10, %ymm10           // t63 = t59 + t51
    vpmuldq     128(%rdx), %ymm7, %ymm8          // t64 = a[2] * b[4]
    vpmuldq     96(%rdx), %ymm11, %ymm12         // t65 = a[3] * b[3]
    vpaddq      .Lk2(%rip), %ymm4, %ymm4         // t66 = t62 + k2
    vpaddq      %ymm1, %ymm10, %ymm10            // t67 = t63 + t52
    vpmuldq     64(%rdx), %ymm13, %ymm1          // t68 = a[4] * b[2]
    vpaddq      %ymm2, %ymm4, %ymm4              // t69 = t66 + t46
    vpaddq      %ymm14, %ymm10, %ymm10           // t70 = t67 + t55
    vpaddq      %ymm15, %ymm6, %ymm6             // t71 = t60 + t61
    vmovapd     160(%rsi), %ymm2                 // a[5]
    vpmuldq     32(%rdx), %ymm2, %ymm14          // t72 = a[5] * b[1]
    vpsrlq      $29, %ymm4, %ymm15               // t73 = t69 >> 29
    vpand       .Lk3(%rip), %ymm4, %ymm4         // t74 = t69 & k3
    vpaddq      %ymm9, %ymm10, %ymm10            // t75 = t70 + t56
    vpaddq      %ymm8, %ymm6, %ymm6              // t76 = t71 + t64
    vpaddq      96(%rsp), %ymm10, %ymm10         // t77 = t75 + t53
    vpaddq      %ymm12, %ymm6, %ymm6             // t78 = t76 + t65
    vmovapd     192(%rsi), %ymm8                 // a[6]
    vpmuldq     0(%rdx), %ymm8, %ymm9            // t79 = a[6] * b[0]
    vpsllq      $6, %ymm4, %ymm12                // t80 = t74 << 6
    vpsubq      %ymm5, %ymm10, %ymm10            // t81 = t77 - t57
    vpaddq      %ymm1, %ymm6, %ymm6              // t82 = t78 + t68
    vmovapd     64(%rsp), %ymm1                  // t47
    vpsllq      $9, %ymm1, %ymm5                 // t83 = t47 << 9
    vpmuldq     224(%rdx), %ymm0, %ymm1          // t84 = a[0] * b[7]
    vpaddq      .Lk2(%rip), %ymm10, %ymm10       // t85 = t81 + k2
    vpaddq      %ymm14, %ymm6, %ymm6             // t86 = t82 + t72
    vpmuldq     192(%rdx), %ymm3, %ymm14         // t87 = a[1] * b[6]
    vpmuldq     160(%rdx), %ymm7, %ymm7          // t88 = a[2] * b[5]
    vpaddq      %ymm15, %ymm10, %ymm10           // t89 = t85 + t73
    vpaddq      %ymm9, %ymm6, %ymm6              // t90 = t86 + t79
    vpmuldq     128(%rdx), %ymm11, %ymm9         // t91 = a[3] * b[4]
    vpmuldq     96(%rdx), %ymm13, %ymm15         // t92 = a[4] * b[3]
    vpsrlq      $29, %ymm10, %ymm13              // t93 = t89 >> 29
    vpand       .Lk3(%rip), %ymm10, %ymm10       // t94 = t89 & k3
    vpaddq      %ymm12, %ymm6, %ymm6             // t95 = t90 + t80
    vpmuldq     64(%rdx), %ymm2, %ymm12          // t96 = a[5] * b[2]
    vpsubq      %ymm5, %ymm6, %ymm6              // t97 = t95 - t83
    vpaddq      %ymm14, %ymm1, %ymm1             // t98 = t84 + t87
    vpmuldq     32(%rdx), %ymm8, %ymm5           // t99 = a[6] * b[1]
    vmovapd     224(%rsi), %ymm14                // a[7]
    vpmuldq     0(%rdx), %ymm14, %ymm14          // t100 = a[7] * b[0]
    vpaddq      .Lk2(%rip), %ymm6, %ymm6         // t101 = t97 + k2
    vpaddq      %ymm7, %ymm1, %ymm1              // t102 = t98 + t88
    vpsllq      $6, %ymm10, %ymm7                // t103 = t94 << 6
    vmovapd     %ymm4, 96(%rsp)                  // t74 -> stack
    vpsllq      $9, %ymm4, %ymm4                 // t104 = t74 << 9
    vpaddq      %ymm13, %ymm6, %ymm6             // t105 = t101 + t93
    vpaddq      %ymm9, %ymm1, %ymm1              // t106 = t102 + t91
    vmovapd     32(%rsp), %ymm9                  // t15
    vpsllq      $21, %ymm9, %ymm13               // t107 = t15 << 21
    vpmuldq     256(%rdx), %ymm0, %ymm0          // t108 = a[0] * b[8]
    vmovapd     %ymm13, 160(%rsp)                // t107 -> stack
    vpsrlq      $29, %ymm6, %ymm13               // t109 = t105 >> 29
    vpand       .Lk3(%rip), %ymm6, %ymm6         // t110 = t105 & k3
    vpaddq      %ymm15, %ymm1, %ymm1             // t111 = t106 + t92
    vpmuldq     224(%rdx), %ymm3, %ymm15         // t112 = a[1] * b[7]
    vpaddq      %ymm12, %ymm1, %ymm1             // t113 = t111 + t96
    vmovapd     64(%rsi), %ymm12                 // a[2]
    vpmuldq     192(%rdx), %ymm12, %ymm12        // t114 = a[2] * b[6]
    vpmuldq     160(%rdx), %ymm11, %ymm11        // t115 = a[3] * b[5]
    vpsllq      $24, %ymm9, %ymm9                // t116 = t15 << 24
    vpaddq      %ymm5, %ymm1, %ymm1              // t117 = t113 + t99
    vmovapd     128(%rsi), %ymm5                 // a[4]
    vmovapd     %ymm9, 32(%rsp)                  // t116 -> stack
    vpmuldq     128(%rdx), %ymm5, %ymm9          // t118 = a[4] * b[4]
    vpaddq      %ymm14, %ymm1, %ymm1             // t119 = t117 + t100
    vpaddq      %ymm15, %ymm0, %ymm0             // t120 = t108 + t112
    vpmuldq     96(%rdx), %ymm2, %ymm14          // t121 = a[5] * b[3]
    vpmuldq     64(%rdx), %ymm8, %ymm15          // t122 = a[6] * b[2]
    vpaddq      %ymm7, %ymm1, %ymm1              // t123 = t119 + t103
    vpaddq      %ymm12, %ymm0, %ymm0             // t124 = t120 + t114
    vmovapd     224(%rsi), %ymm7                 // a[7]
    vpmuldq     32(%rdx), %ymm7, %ymm12          // t125 = a[7] * b[1]
    vmovapd     256(%rsi), %ymm7                 // a[8]
    vpmuldq     0(%rdx), %ymm7, %ymm7            // t126 = a[8] * b[0]
    vpsubq      %ymm4, %ymm1, %ymm1              // t127 = t123 - t104
    vpaddq      %ymm11, %ymm0, %ymm0             // t128 = t124 + t115
    vpsllq      $6, %ymm6, %ymm4                 // t129 = t110 << 6
    vpsllq      $9, %ymm10, %ymm11               // t130 = t94 << 9
    vpsubq      160(%rsp), %ymm1, %ymm1          // t131 = t127 - t107
    vpaddq      %ymm9, %ymm0, %ymm0              // t132 = t128 + t118
    vmovapd     0(%rsp), %ymm9                   // t23
    vmovapd     %ymm10, 160(%rsp)                // t94 -> stack
    vpsllq      $21, %ymm9, %ymm10               // t133 = t23 << 21
    vpmuldq     256(%rdx), %ymm3, %ymm3          // t134 = a[1] * b[8]
    vpaddq      .Lk2(%rip), %ymm1, %ymm1         // t135 = t131 + k2
    vpaddq      %ymm14, %ymm0, %ymm0             // t136 = t132 + t121
    vmovapd     64(%rsi), %ymm14                 // a[2]
    vpmuldq     224(%rdx), %ymm14, %ymm14        // t137 = a[2] * b[7]
    vpaddq      %ymm13, %ymm1, %ymm1             // t138 = t135 + t109
    vpaddq      %ymm15, %ymm0, %ymm0             // t139 = t136 + t122
    vmovapd     96(%rsi), %ymm13                 // a[3]
    vpmuldq     192(%rdx), %ymm13, %ymm15        // t140 = a[3] * b[6]
    vpmuldq     160(%rdx), %ymm5, %ymm5          // t141 = a[4] * b[5]
    vpsrlq      $29, %ymm1, %ymm13               // t142 = t138 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t143 = t138 & k3
    vpaddq      %ymm12, %ymm0, %ymm0             // t144 = t139 + t125
    vpmuldq     128(%rdx), %ymm2, %ymm12         // t145 = a[5] * b[4]
    vpaddq      %ymm7, %ymm0, %ymm0              // t146 = t144 + t126
    vpaddq      %ymm14, %ymm3, %ymm3             // t147 = t134 + t137
    vpmuldq     96(%rdx), %ymm8, %ymm7           // t148 = a[6] * b[3]
    vmovapd     224(%rsi), %ymm14                // a[7]
    vpmuldq     64(%rdx), %ymm14, %ymm14         // t149 = a[7] * b[2]
    vpaddq      32(%rsp), %ymm0, %ymm0           // t150 = t146 + t116
    vpaddq      %ymm15, %ymm3, %ymm3             // t151 = t147 + t140
    vmovapd     256(%rsi), %ymm15                // a[8]
    vpmuldq     32(%rdx), %ymm15, %ymm15         // t152 = a[8] * b[1]
    vpsllq      $24, %ymm9, %ymm9                // t153 = t23 << 24
    vpaddq      %ymm4, %ymm0, %ymm0              // t154 = t150 + t129
    vpaddq      %ymm5, %ymm3, %ymm3              // t155 = t151 + t141
    vpsllq      $6, %ymm1, %ymm4                 // t156 = t143 << 6
    vpsllq      $9, %ymm6, %ymm5                 // t157 = t110 << 9
    vpsubq      %ymm11, %ymm0, %ymm0             // t158 = t154 - t130
    vpaddq      %ymm12, %ymm3, %ymm3             // t159 = t155 + t145
    vmovapd     128(%rsp), %ymm11                // t35
    vpsllq      $21, %ymm11, %ymm12              // t160 = t35 << 21
    vmovapd     %ymm6, 0(%rsp)                   // t110 -> stack
    vmovapd     256(%rdx), %ymm6                 // b[8]
    vpmuldq     64(%rsi), %ymm6, %ymm6           // t161 = a[2] * b[8]
    vpsubq      %ymm10, %ymm0, %ymm0             // t162 = t158 - t133
    vpaddq      %ymm7, %ymm3, %ymm3              // t163 = t159 + t148
    vmovapd     96(%rsi), %ymm7                  // a[3]
    vpmuldq     224(%rdx), %ymm7, %ymm10         // t164 = a[3] * b[7]
    vmovapd     128(%rsi), %ymm7                 // a[4]
    vpmuldq     192(%rdx), %ymm7, %ymm7          // t165 = a[4] * b[6]
    vpaddq      .Lk4(%rip), %ymm0, %ymm0         // t166 = t162 + k4
    vpaddq      %ymm14, %ymm3, %ymm3             // t167 = t163 + t149
    vpmuldq     160(%rdx), %ymm2, %ymm14         // t168 = a[5] * b[5]
    vpaddq      %ymm13, %ymm0, %ymm0             // t169 = t166 + t142
    vpaddq      %ymm15, %ymm3, %ymm3             // t170 = t167 + t152
    vpmuldq     128(%rdx), %ymm8, %ymm13         // t171 = a[6] * b[4]
    vmovapd     224(%rsi), %ymm15                // a[7]
    vpmuldq     96(%rdx), %ymm15, %ymm15         // t172 = a[7] * b[3]
    vpsrlq      $29, %ymm0, %ymm8                // t173 = t169 >> 29
    vpand       .Lk3(%rip), %ymm0, %ymm0         // t174 = t169 & k3
    vpaddq      %ymm9, %ymm3, %ymm3              // t175 = t170 + t153
    vpaddq      %ymm10, %ymm6, %ymm6             // t176 = t161 + t164
    vpaddq      .Lk5(%rip), %ymm0, %ymm0         // t177 = t174 + k5
    vpaddq      %ymm4, %ymm3, %ymm3              // t178 = t175 + t156
    vpaddq      %ymm7, %ymm6, %ymm6              // t179 = t176 + t165
    vmovapd     256(%rsi), %ymm4                 // a[8]
    vpmuldq     64(%rdx), %ymm4, %ymm7           // t180 = a[8] * b[2]
    vpsubq      %ymm5, %ymm3, %ymm3              // t181 = t178 - t157
    vpaddq      %ymm14, %ymm6, %ymm6             // t182 = t179 + t168
    vpsllq      $24, %ymm11, %ymm11              // t183 = t35 << 24
    vpsllq      $6, %ymm0, %ymm5                 // t184 = t177 << 6
    vpsubq      %ymm12, %ymm3, %ymm3             // t185 = t181 - t160
    vpaddq      %ymm13, %ymm6, %ymm6             // t186 = t182 + t171
    vpsllq      $9, %ymm1, %ymm9                 // t187 = t143 << 9
    vmovapd     64(%rsp), %ymm10                 // t47
    vpsllq      $21, %ymm10, %ymm12              // t188 = t47 << 21
    vpaddq      .Lk4(%rip), %ymm3, %ymm3         // t189 = t185 + k4
    vpaddq      %ymm15, %ymm6, %ymm6             // t190 = t186 + t172
    vmovapd     256(%rdx), %ymm13                // b[8]
    vpmuldq     96(%rsi), %ymm13, %ymm14         // t191 = a[3] * b[8]
    vmovapd     128(%rsi), %ymm15                // a[4]
    vmovapd     %ymm1, 32(%rsp)                  // t143 -> stack
    vpmuldq     224(%rdx), %ymm15, %ymm1         // t192 = a[4] * b[7]
    vpaddq      %ymm8, %ymm3, %ymm3              // t193 = t189 + t173
    vpaddq      %ymm7, %ymm6, %ymm6              // t194 = t190 + t180
    vpmuldq     192(%rdx), %ymm2, %ymm7          // t195 = a[5] * b[6]
    vmovapd     192(%rsi), %ymm8                 // a[6]
    vpmuldq     160(%rdx), %ymm8, %ymm8          // t196 = a[6] * b[5]
    vpsrlq      $29, %ymm3, %ymm2                // t197 = t193 >> 29
    vpand       .Lk3(%rip), %ymm3, %ymm3         // t198 = t193 & k3
    vpaddq      %ymm11, %ymm6, %ymm6             // t199 = t194 + t183
    vmovapd     224(%rsi), %ymm11                // a[7]
    vpmuldq     128(%rdx), %ymm11, %ymm11        // t200 = a[7] * b[4]
    vpaddq      .Lk5(%rip), %ymm3, %ymm3         // t201 = t198 + k5
    vmovapd     %ymm3, 0(%rdi)                   // t201 -> out[0]
    vpaddq      %ymm5, %ymm6, %ymm6              // t202 = t199 + t184
    vpaddq      %ymm1, %ymm14, %ymm14            // t203 = t191 + t192
    vpmuldq     96(%rdx), %ymm4, %ymm1           // t204 = a[8] * b[3]
    vpsubq      %ymm9, %ymm6, %ymm6              // t205 = t202 - t187
    vpaddq      %ymm7, %ymm14, %ymm14            // t206 = t203 + t195
    vpsllq      $24, %ymm10, %ymm10              // t207 = t47 << 24
    vpsllq      $9, %ymm0, %ymm3                 // t208 = t177 << 9
    vpsubq      %ymm12, %ymm6, %ymm6             // t209 = t205 - t188
    vpaddq      %ymm8, %ymm14, %ymm14            // t210 = t206 + t196
    vmovapd     96(%rsp), %ymm5                  // t74
    vpsllq      $21, %ymm5, %ymm7                // t211 = t74 << 21
    vpmuldq     %ymm13, %ymm15, %ymm15           // t212 = a[4] * b[8]
    vpaddq      .Lk4(%rip), %ymm6, %ymm6         // t213 = t209 + k4
    vpaddq      %ymm11, %ymm14, %ymm14           // t214 = t210 + t200
    vmovapd     160(%rsi), %ymm8                 // a[5]
    vpmuldq     224(%rdx), %ymm8, %ymm9          // t215 = a[5] * b[7]
    vmovapd     192(%rsi), %ymm11                // a[6]
    vpmuldq     192(%rdx), %ymm11, %ymm12        // t216 = a[6] * b[6]
    vpaddq      %ymm2, %ymm6, %ymm6              // t217 = t213 + t197
    vpaddq      %ymm1, %ymm14, %ymm14            // t218 = t214 + t204
    vmovapd     224(%rsi), %ymm1                 // a[7]
    vpmuldq     160(%rdx), %ymm1, %ymm2          // t219 = a[7] * b[5]
    vmovapd     %ymm0, 64(%rsp)                  // t177 -> stack
    vpmuldq     128(%rdx), %ymm4, %ymm0          // t220 = a[8] * b[4]
    vpsrlq      $29, %ymm6, %ymm4                // t221 = t217 >> 29
    vpand       .Lk3(%rip), %ymm6, %ymm6         // t222 = t217 & k3
    vpaddq      %ymm10, %ymm14, %ymm14           // t223 = t218 + t207
    vpsllq      $24, %ymm5, %ymm5                // t224 = t74 << 24
    vpaddq      .Lk5(%rip), %ymm6, %ymm6         // t225 = t222 + k5
    vmovapd     %ymm6, 32(%rdi)                  // t225 -> out[1]
    vpsubq      %ymm3, %ymm14, %ymm14            // t226 = t223 - t208
    vpaddq      %ymm9, %ymm15, %ymm15            // t227 = t212 + t215
    vmovapd     160(%rsp), %ymm3                 // t94
    vpsllq      $21, %ymm3, %ymm6                // t228 = t94 << 21
    vpsubq      %ymm7, %ymm14, %ymm14            // t229 = t226 - t211
    vpaddq      %ymm12, %ymm15, %ymm15           // t230 = t227 + t216
    vpmuldq     %ymm13, %ymm8, %ymm8             // t231 = a[5] * b[8]
    vpmuldq     224(%rdx), %ymm11, %ymm7         // t232 = a[6] * b[7]
    vpaddq      .Lk4(%rip), %ymm14, %ymm14       // t233 = t229 + k4
    vpaddq      %ymm2, %ymm15, %ymm15            // t234 = t230 + t219
    vpmuldq     192(%rdx), %ymm1, %ymm2          // t235 = a[7] * b[6]
    vmovapd     256(%rsi), %ymm9                 // a[8]
    vpmuldq     160(%rdx), %ymm9, %ymm10         // t236 = a[8] * b[5]
    vpaddq      %ymm4, %ymm14, %ymm14            // t237 = t233 + t221
    vpaddq      %ymm0, %ymm15, %ymm15            // t238 = t234 + t220
    vpsllq      $24, %ymm3, %ymm3                // t239 = t94 << 24
    vmovapd     0(%rsp), %ymm0                   // t110
    vpsllq      $21, %ymm0, %ymm4                // t240 = t110 << 21
    vpsrlq      $29, %ymm14, %ymm12              // t241 = t237 >> 29
    vpand       .Lk3(%rip), %ymm14, %ymm14       // t242 = t237 & k3
    vpaddq      %ymm5, %ymm15, %ymm15            // t243 = t238 + t224
    vpaddq      %ymm7, %ymm8, %ymm8              // t244 = t231 + t232
    vpaddq      .Lk5(%rip), %ymm14, %ymm14       // t245 = t242 + k5
    vmovapd     %ymm14, 64(%rdi)                 // t245 -> out[2]
    vpsubq      %ymm6, %ymm15, %ymm15            // t246 = t243 - t228
    vpaddq      %ymm2, %ymm8, %ymm8              // t247 = t244 + t235
    vpmuldq     %ymm13, %ymm11, %ymm11           // t248 = a[6] * b[8]
    vpaddq      .Lk4(%rip), %ymm15, %ymm15       // t249 = t246 + k4
    vpaddq      %ymm10, %ymm8, %ymm8             // t250 = t247 + t236
    vpmuldq     224(%rdx), %ymm1, %ymm2          // t251 = a[7] * b[7]
    vpmuldq     192(%rdx), %ymm9, %ymm5          // t252 = a[8] * b[6]
    vpaddq      %ymm12, %ymm15, %ymm15           // t253 = t249 + t241
    vpaddq      %ymm3, %ymm8, %ymm8              // t254 = t250 + t239
    vpsllq      $24, %ymm0, %ymm0                // t255 = t110 << 24
    vmovapd     32(%rsp), %ymm3                  // t143
    vpsllq      $21, %ymm3, %ymm6                // t256 = t143 << 21
    vpsrlq      $29, %ymm15, %ymm7               // t257 = t253 >> 29
    vpand       .Lk3(%rip), %ymm15, %ymm15       // t258 = t253 & k3
    vpsubq      %ymm4, %ymm8, %ymm8              // t259 = t254 - t240
    vpmuldq     %ymm13, %ymm1, %ymm1             // t260 = a[7] * b[8]
    vpaddq      .Lk5(%rip), %ymm15, %ymm15       // t261 = t258 + k5
    vmovapd     %ymm15, 96(%rdi)                 // t261 -> out[3]
    vpaddq      .Lk4(%rip), %ymm8, %ymm8         // t262 = t259 + k4
    vpaddq      %ymm2, %ymm11, %ymm11            // t263 = t248 + t251
    vpmuldq     224(%rdx), %ymm9, %ymm2          // t264 = a[8] * b[7]
    vpaddq      %ymm7, %ymm8, %ymm8              // t265 = t262 + t257
    vpaddq      %ymm5, %ymm11, %ymm11            // t266 = t263 + t252
    vpsllq      $24, %ymm3, %ymm3                // t267 = t143 << 24
    vmovapd     64(%rsp), %ymm4                  // t177
    vpsllq      $21, %ymm4, %ymm5                // t268 = t177 << 21
    vpsrlq      $29, %ymm8, %ymm7                // t269 = t265 >> 29
    vpand       .Lk3(%rip), %ymm8, %ymm8         // t270 = t265 & k3
    vpaddq      %ymm0, %ymm11, %ymm11            // t271 = t266 + t255
    vpmuldq     %ymm13, %ymm9, %ymm9             // t272 = a[8] * b[8]
    vpaddq      .Lk5(%rip), %ymm8, %ymm8         // t273 = t270 + k5
    vmovapd     %ymm8, 128(%rdi)                 // t273 -> out[4]
    vpsubq      %ymm6, %ymm11, %ymm11            // t274 = t271 - t256
    vpaddq      %ymm2, %ymm1, %ymm1              // t275 = t260 + t264
    vpsllq      $24, %ymm4, %ymm4                // t276 = t177 << 24
    vpaddq      .Lk4(%rip), %ymm11, %ymm11       // t277 = t274 + k4
    vpaddq      %ymm3, %ymm1, %ymm1              // t278 = t275 + t267
    vpaddq      %ymm7, %ymm11, %ymm11            // t279 = t277 + t269
    vpsubq      %ymm5, %ymm1, %ymm1              // t280 = t278 - t268
    vpaddq      %ymm4, %ymm9, %ymm9              // t281 = t272 + t276
    vpsrlq      $29, %ymm11, %ymm0               // t282 = t279 >> 29
    vpand       .Lk3(%rip), %ymm11, %ymm11       // t283 = t279 & k3
    vpaddq      .Lk4(%rip), %ymm1, %ymm1         // t284 = t280 + k4
    vpaddq      .Lk4(%rip), %ymm9, %ymm9         // t285 = t281 + k4
    vpaddq      .Lk5(%rip), %ymm11, %ymm11       // t286 = t283 + k5
    vmovapd     %ymm11, 160(%rdi)                // t286 -> out[5]
    vpaddq      %ymm0, %ymm1, %ymm1              // t287 = t284 + t282
    vpsrlq      $29, %ymm1, %ymm0                // t288 = t287 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t289 = t287 & k3
    vpaddq      .Lk5(%rip), %ymm1, %ymm1         // t290 = t289 + k5
    vmovapd     %ymm1, 192(%rdi)                 // t290 -> out[6]
    vpaddq      %ymm0, %ymm9, %ymm9              // t291 = t285 + t288
    vpsrlq      $29, %ymm9, %ymm0                // t292 = t291 >> 29
    vpand       .Lk3(%rip), %ymm9, %ymm9         // t293 = t291 & k3
    vpaddq      .Lk5(%rip), %ymm9, %ymm9         // t294 = t293 + k5
    vmovapd     %ymm9, 224(%rdi)                 // t294 -> out[7]
    vpaddq      .Lk6(%rip), %ymm0, %ymm0         // t295 = t292 + k6
    vmovapd     %ymm0, 256(%rdi)                 // t295 -> out[8]
end_routine limbslice_sm2_avx2_multiply

// square_into<Sm2Avx2>(out in %rdi, a in %rsi)
begin_routine limbslice_sm2_avx2_square, 192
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
    vpaddq      .Lk2(%rip), %ymm3, %ymm3         // t15 = t5 + k2
    vpaddq      %ymm6, %ymm7, %ymm7              // t16 = t6 + t4
    vpmuldq     %ymm4, %ymm4, %ymm6              // t17 = a[2] * a[2]
    vpsrlq      $29, %ymm1, %ymm15               // t18 = t14 >> 29
    vpand       .Lk3(%rip), %ymm1, %ymm1         // t19 = t14 & k3
    vpaddq      %ymm5, %ymm12, %ymm12            // t20 = t9 + t10
    vmovapd     160(%rsi), %ymm5                 // a[5]
    vpaddq      %ymm5, %ymm5, %ymm5              // t21 = a[5] + a[5]
    vpaddq      %ymm15, %ymm3, %ymm3             // t22 = t15 + t18
    vpsllq      $6, %ymm1, %ymm15                // t23 = t19 << 6
    vpsllq      $9, %ymm1, %ymm10                // t24 = t19 << 9
    vpaddq      %ymm14, %ymm13, %ymm13           // t25 = t12 + t13
    vpsrlq      $29, %ymm3, %ymm14               // t26 = t22 >> 29
    vpand       .Lk3(%rip), %ymm3, %ymm3         // t27 = t22 & k3
    vpaddq      %ymm15, %ymm7, %ymm7             // t28 = t16 + t23
    vpaddq      %ymm6, %ymm13, %ymm13            // t29 = t25 + t17
    vpaddq      .Lk2(%rip), %ymm7, %ymm7         // t30 = t28 + k2
    vpsllq      $6, %ymm3, %ymm6                 // t31 = t27 << 6
    vpsllq      $9, %ymm3, %ymm15                // t32 = t27 << 9
    vmovapd     %ymm3, 0(%rsp)                   // t27 -> stack
    vpmuldq     %ymm5, %ymm0, %ymm3              // t33 = a[0] * t21
    vpaddq      %ymm14, %ymm7, %ymm7             // t34 = t30 + t26
    vpaddq      %ymm6, %ymm12, %ymm12            // t35 = t20 + t31
    vpmuldq     %ymm11, %ymm2, %ymm6             // t36 = a[1] * t8
    vpmuldq     %ymm9, %ymm4, %ymm9              // t37 = a[2] * t7
    vpsrlq      $29, %ymm7, %ymm14               // t38 = t34 >> 29
    vpand       .Lk3(%rip), %ymm7, %ymm7         // t39 = t34 & k3
    vpsubq      %ymm10, %ymm12, %ymm12           // t40 = t35 - t24
    vmovapd     192(%rsi), %ymm10                // a[6]
    vpaddq      %ymm10, %ymm10, %ymm10           // t41 = a[6] + a[6]
    vpaddq      .Lk2(%rip), %ymm12, %ymm12       // t42 = t40 + k2
    vmovapd     %ymm1, 32(%rsp)                  // t19 -> stack
    vpsllq      $6, %ymm7, %ymm1                 // t43 = t39 << 6
    vmovapd     %ymm7, 64(%rsp)                  // t39 -> stack
    vpsllq      $9, %ymm7, %ymm7                 // t44 = t39 << 9
    vpmuldq     %ymm10, %ymm0, %ymm0             // t45 = a[0] * t41
    vpaddq      %ymm14, %ymm12, %ymm12           // t46 = t42 + t38
    vpaddq      %ymm1, %ymm13, %ymm13            // t47 = t29 + t43
    vpaddq      %ymm6, %ymm3, %ymm3              // t48 = t33 + t36
    vpmuldq     %ymm5, %ymm2, %ymm1              // t49 = a[1] * t21
    vpsrlq      $29, %ymm12, %ymm6               // t50 = t46 >> 29
    vpand       .Lk3(%rip), %ymm12, %ymm12       // t51 = t46 & k3
    vpsubq      %ymm15, %ymm13, %ymm13           // t52 = t47 - t32
    vpaddq      %ymm9, %ymm3, %ymm3              // t53 = t48 + t37
    vpaddq      .Lk2(%rip), %ymm13, %ymm13       // t54 = t52 + k2
    vpsllq      $6, %ymm12, %ymm9                // t55 = t51 << 6
    vpmuldq     %ymm11, %ymm4, %ymm14            // t56 = a[2] * t8
    vpmuldq     %ymm8, %ymm8, %ymm15             // t57 = a[3] * a[3]
    vpaddq      %ymm6, %ymm13, %ymm13            // t58 = t54 + t50
    vpaddq      %ymm9, %ymm3, %ymm3              // t59 = t53 + t55
    vpaddq      %ymm1, %ymm0, %ymm0              // t60 = t45 + t49
    vpsllq      $9, %ymm12, %ymm1                // t61 = t51 << 9
    vpsrlq      $29, %ymm13, %ymm6               // t62 = t58 >> 29
    vpand       .Lk3(%rip), %ymm13, %ymm13       // t63 = t58 & k3
    vpsubq      %ymm7, %ymm3, %ymm3              // t64 = t59 - t44
    vmovapd     224(%rsi), %ymm7                 // a[7]
    vpaddq      %ymm7, %ymm7, %ymm9              // t65 = a[7] + a[7]
    vpaddq      .Lk2(%rip), %ymm3, %ymm3         // t66 = t64 + k2
    vpaddq      %ymm14, %ymm0, %ymm0             // t67 = t60 + t56
    vpsllq      $6, %ymm13, %ymm14               // t68 = t63 << 6
    vpmuldq     0(%rsi), %ymm9, %ymm7            // t69 = a[0] * t65
    vpaddq      %ymm6, %ymm3, %ymm3              // t70 = t66 + t62
    vpaddq      %ymm15, %ymm0, %ymm0             // t71 = t67 + t57
    vpmuldq     %ymm10, %ymm2, %ymm6             // t72 = a[1] * t41
    vpmuldq     %ymm5, %ymm4, %ymm15             // t73 = a[2] * t21
    vmovapd     %ymm12, 96(%rsp)                 // t51 -> stack
    vpsrlq      $29, %ymm3, %ymm12               // t74 = t70 >> 29
    vpand       .Lk3(%rip), %ymm3, %ymm3         // t75 = t70 & k3
    vpaddq      %ymm14, %ymm0, %ymm0             // t76 = t71 + t68
    vpmuldq     %ymm11, %ymm8, %ymm11            // t77 = a[3] * t8
    vpsubq      %ymm1, %ymm0, %ymm0              // t78 = t76 - t61
    vpsllq      $6, %ymm3, %ymm1                 // t79 = t75 << 6
    vpsllq      $9, %ymm13, %ymm14               // t80 = t63 << 9
    vmovapd     %ymm13, 128(%rsp)                // t63 -> stack
    vmovapd     32(%rsp), %ymm13                 // t19
    vpsllq      $21, %ymm13, %ymm13              // t81 = t19 << 21
    vpaddq      .Lk2(%rip), %ymm0, %ymm0         // t82 = t78 + k2
    vpaddq      %ymm6, %ymm7, %ymm7              // t83 = t69 + t72
    vmovapd     256(%rsi), %ymm6                 // a[8]
    vpaddq      %ymm6, %ymm6, %ymm6              // t84 = a[8] + a[8]
    vpmuldq     %ymm9, %ymm2, %ymm2              // t85 = a[1] * t65
    vpaddq      %ymm12, %ymm0, %ymm0             // t86 = t82 + t74
    vpaddq      %ymm15, %ymm7, %ymm7             // t87 = t83 + t73
    vpmuldq     0(%rsi), %ymm6, %ymm12           // t88 = a[0] * t84
    vpmuldq     %ymm10, %ymm4, %ymm15            // t89 = a[2] * t41
    vpsrlq      $29, %ymm0, %ymm4                // t90 = t86 >> 29
    vpand       .Lk3(%rip), %ymm0, %ymm0         // t91 = t86 & k3
    vpaddq      %ymm11, %ymm7, %ymm7             // t92 = t87 + t77
    vpmuldq     %ymm5, %ymm8, %ymm11             // t93 = a[3] * t21
    vpaddq      %ymm1, %ymm7, %ymm7              // t94 = t92 + t79
    vmovapd     128(%rsi), %ymm1                 // a[4]
    vpmuldq     %ymm1, %ymm1, %ymm1              // t95 = a[4] * a[4]
    vmovapd     32(%rsp), %ymm8                  // t19
    vpsllq      $24, %ymm8, %ymm8                // t96 = t19 << 24
    vmovapd     %ymm8, 32(%rsp)                  // t96 -> stack
    vpsllq      $6, %ymm0, %ymm8                 // t97 = t91 << 6
    vpsubq      %ymm14, %ymm7, %ymm7             // t98 = t94 - t80
    vpaddq      %ymm2, %ymm12, %ymm12            // t99 = t88 + t85
    vpsllq      $9, %ymm3, %ymm2                 // t100 = t75 << 9
    vmovapd     0(%rsp), %ymm14                  // t27
    vmovapd     %ymm3, 160(%rsp)                 // t75 -> stack
    vpsllq      $21, %ymm14, %ymm3               // t101 = t27 << 21
    vpsubq      %ymm13, %ymm7, %ymm7             // t102 = t98 - t81
    vpaddq      %ymm15, %ymm12, %ymm12           // t103 = t99 + t89
    vpmuldq     32(%rsi), %ymm6, %ymm13          // t104 = a[1] * t84
    vpmuldq     64(%rsi), %ymm9, %ymm15          // t105 = a[2] * t65
    vpaddq      .Lk2(%rip), %ymm7, %ymm7         // t106 = t102 + k2
    vpaddq      %ymm11, %ymm12, %ymm12           // t107 = t103 + t93
    vpmuldq     96(%rsi), %ymm10, %ymm11         // t108 = a[3] * t41
    vpmuldq     128(%rsi), %ymm5, %ymm5          // t109 = a[4] * t21
    vpaddq      %ymm4, %ymm7, %ymm7              // t110 = t106 + t90
    vpaddq      %ymm1, %ymm12, %ymm12            // t111 = t107 + t95
    vpsllq      $24, %ymm14, %ymm14              // t112 = t27 << 24
    vpsllq      $9, %ymm0, %ymm1                 // t113 = t91 << 9
    vpsrlq      $29, %ymm7, %ymm4                // t114 = t110 >> 29
    vpand       .Lk3(%rip), %ymm7, %ymm7         // t115 = t110 & k3
    vpaddq      32(%rsp), %ymm12, %ymm12         // t116 = t111 + t96
    vpaddq      %ymm15, %ymm13, %ymm13           // t117 = t104 + t105
    vpaddq      %ymm8, %ymm12, %ymm12            // t118 = t116 + t97
    vpaddq      %ymm11, %ymm13, %ymm13           // t119 = t117 + t108
    vpsllq      $6, %ymm7, %ymm8                 // t120 = t115 << 6
    vmovapd     64(%rsp), %ymm11                 // t39
    vpsllq      $21, %ymm11, %ymm15              // t121 = t39 << 21
    vpsubq      %ymm2, %ymm12, %ymm12            // t122 = t118 - t100
    vpaddq      %ymm5, %ymm13, %ymm13            // t123 = t119 + t109
    vpmuldq     64(%rsi), %ymm6, %ymm2           // t124 = a[2] * t84
    vpmuldq     96(%rsi), %ymm9, %ymm5           // t125 = a[3] * t65
    vpsubq      %ymm3, %ymm12, %ymm12            // t126 = t122 - t101
    vpaddq      %ymm14, %ymm13, %ymm13           // t127 = t123 + t112
    vpmuldq     128(%rsi), %ymm10, %ymm3         // t128 = a[4] * t41
    vmovapd     160(%rsi), %ymm14                // a[5]
    vmovapd     %ymm0, 0(%rsp)                   // t91 -> stack
    vpmuldq     %ymm14, %ymm14, %ymm0            // t129 = a[5] * a[5]
    vpaddq      .Lk4(%rip), %ymm12, %ymm12       // t130 = t126 + k4
    vpaddq      %ymm8, %ymm13, %ymm13            // t131 = t127 + t120
    vpsllq      $24, %ymm11, %ymm11              // t132 = t39 << 24
    vpsllq      $9, %ymm7, %ymm8                 // t133 = t115 << 9
    vpaddq      %ymm4, %ymm12, %ymm12            // t134 = t130 + t114
    vpsubq      %ymm1, %ymm13, %ymm13            // t135 = t131 - t113
    vpaddq      %ymm5, %ymm2, %ymm2              // t136 = t124 + t125
    vmovapd     96(%rsp), %ymm1                  // t51
    vpsllq      $21, %ymm1, %ymm4                // t137 = t51 << 21
    vpsrlq      $29, %ymm12, %ymm5               // t138 = t134 >> 29
    vpand       .Lk3(%rip), %ymm12, %ymm12       // t139 = t134 & k3
    vpsubq      %ymm15, %ymm13, %ymm13           // t140 = t135 - t121
    vpaddq      %ymm3, %ymm2, %ymm2              // t141 = t136 + t128
    vpaddq      .Lk5(%rip), %ymm12, %ymm12       // t142 = t139 + k5
    vpaddq      .Lk4(%rip), %ymm13, %ymm13       // t143 = t140 + k4
    vpaddq      %ymm0, %ymm2, %ymm2              // t144 = t141 + t129
    vpmuldq     96(%rsi), %ymm6, %ymm0           // t145 = a[3] * t84
    vpaddq      %ymm5, %ymm13, %ymm13            // t146 = t143 + t138
    vpaddq      %ymm11, %ymm2, %ymm2             // t147 = t144 + t132
    vpsllq      $6, %ymm12, %ymm3                // t148 = t142 << 6
    vpmuldq     128(%rsi), %ymm9, %ymm5          // t149 = a[4] * t65
    vpsrlq      $29, %ymm13, %ymm11              // t150 = t146 >> 29
    vpand       .Lk3(%rip), %ymm13, %ymm13       // t151 = t146 & k3
    vpaddq      %ymm3, %ymm2, %ymm2              // t152 = t147 + t148
    vpmuldq     %ymm10, %ymm14, %ymm10           // t153 = a[5] * t41
    vpaddq      .Lk5(%rip), %ymm13, %ymm13       // t154 = t151 + k5
    vmovapd     %ymm13, 0(%rdi)                  // t154 -> out[0]
    vpsubq      %ymm8, %ymm2, %ymm2              // t155 = t152 - t133
    vpsllq      $24, %ymm1, %ymm1                // t156 = t51 << 24
    vpsllq      $9, %ymm12, %ymm3                // t157 = t142 << 9
    vpsubq      %ymm4, %ymm2, %ymm2              // t158 = t155 - t137
    vpaddq      %ymm5, %ymm0, %ymm0              // t159 = t145 + t149
    vmovapd     128(%rsp), %ymm4                 // t63
    vpsllq      $21, %ymm4, %ymm5                // t160 = t63 << 21
    vpmuldq     128(%rsi), %ymm6, %ymm8          // t161 = a[4] * t84
    vpaddq      .Lk4(%rip), %ymm2, %ymm2         // t162 = t158 + k4
    vpaddq      %ymm10, %ymm0, %ymm0             // t163 = t159 + t153
    vpmuldq     %ymm9, %ymm14, %ymm10            // t164 = a[5] * t65
    vmovapd     192(%rsi), %ymm13                // a[6]
    vpmuldq     %ymm13, %ymm13, %ymm15           // t165 = a[6] * a[6]
    vpaddq      %ymm11, %ymm2, %ymm2             // t166 = t162 + t150
    vpaddq      %ymm1, %ymm0, %ymm0              // t167 = t163 + t156
    vpsllq      $24, %ymm4, %ymm4                // t168 = t63 << 24
    vmovapd     160(%rsp), %ymm1                 // t75
    vpsllq      $21, %ymm1, %ymm11               // t169 = t75 << 21
    vmovapd     %ymm12, 32(%rsp)                 // t142 -> stack
    vpsrlq      $29, %ymm2, %ymm12               // t170 = t166 >> 29
    vpand       .Lk3(%rip), %ymm2, %ymm2         // t171 = t166 & k3
    vpsubq      %ymm3, %ymm0, %ymm0              // t172 = t167 - t157
    vpmuldq     %ymm6, %ymm14, %ymm14            // t173 = a[5] * t84
    vpaddq      .Lk5(%rip), %ymm2, %ymm2         // t174 = t171 + k5
    vmovapd     %ymm2, 32(%rdi)                  // t174 -> out[1]
    vpsubq      %ymm5, %ymm0, %ymm0              // t175 = t172 - t160
    vpaddq      %ymm10, %ymm8, %ymm8             // t176 = t161 + t164
    vpmuldq     %ymm9, %ymm13, %ymm9             // t177 = a[6] * t65
    vpaddq      .Lk4(%rip), %ymm0, %ymm0         // t178 = t175 + k4
    vpaddq      %ymm15, %ymm8, %ymm8             // t179 = t176 + t165
    vpsllq      $24, %ymm1, %ymm1                // t180 = t75 << 24
    vmovapd     0(%rsp), %ymm2                   // t91
    vpsllq      $21, %ymm2, %ymm3                // t181 = t91 << 21
    vpaddq      %ymm12, %ymm0, %ymm0             // t182 = t178 + t170
    vpaddq      %ymm4, %ymm8, %ymm8              // t183 = t179 + t168
    vpmuldq     %ymm6, %ymm13, %ymm13            // t184 = a[6] * t84
    vmovapd     224(%rsi), %ymm4                 // a[7]
    vpmuldq     %ymm4, %ymm4, %ymm5              // t185 = a[7] * a[7]
    vpsrlq      $29, %ymm0, %ymm10               // t186 = t182 >> 29
    vpand       .Lk3(%rip), %ymm0, %ymm0         // t187 = t182 & k3
    vpsubq      %ymm11, %ymm8, %ymm8             // t188 = t183 - t169
    vpaddq      %ymm9, %ymm14, %ymm14            // t189 = t173 + t177
    vpaddq      .Lk5(%rip), %ymm0, %ymm0         // t190 = t187 + k5
    vmovapd     %ymm0, 64(%rdi)                  // t190 -> out[2]
    vpaddq      .Lk4(%rip), %ymm8, %ymm8         // t191 = t188 + k4
    vpaddq      %ymm1, %ymm14, %ymm14            // t192 = t189 + t180
    vpsllq      $24, %ymm2, %ymm2                // t193 = t91 << 24
    vpaddq      %ymm10, %ymm8, %ymm8             // t194 = t191 + t186
    vpsubq      %ymm3, %ymm14, %ymm14            // t195 = t192 - t181
    vpaddq      %ymm5, %ymm13, %ymm13            // t196 = t184 + t185
    vpsllq      $21, %ymm7, %ymm0                // t197 = t115 << 21
    vpsrlq      $29, %ymm8, %ymm1                // t198 = t194 >> 29
    vpand       .Lk3(%rip), %ymm8, %ymm8         // t199 = t194 & k3
    vpaddq      .Lk4(%rip), %ymm14, %ymm14       // t200 = t195 + k4
    vpaddq      %ymm2, %ymm13, %ymm13            // t201 = t196 + t193
    vpaddq      .Lk5(%rip), %ymm8, %ymm8         // t202 = t199 + k5
    vmovapd     %ymm8, 96(%rdi)                  // t202 -> out[3]
    vpaddq      %ymm1, %ymm14, %ymm14            // t203 = t200 + t198
    vpsubq      %ymm0, %ymm13, %ymm13            // t204 = t201 - t197
    vpmuldq     %ymm6, %ymm4, %ymm4              // t205 = a[7] * t84
    vpsrlq      $29, %ymm14, %ymm0               // t206 = t203 >> 29
    vpand       .Lk3(%rip), %ymm14, %ymm14       // t207 = t203 & k3
    vpaddq      .Lk4(%rip), %ymm13, %ymm13       // t208 = t204 + k4
    vpsllq      $24, %ymm7, %ymm7                // t209 = t115 << 24
    vpaddq      .Lk5(%rip), %ymm14, %ymm14       // t210 = t207 + k5
    vmovapd     %ymm14, 128(%rdi)                // t210 -> out[4]
    vpaddq      %ymm0, %ymm13, %ymm13            // t211 = t208 + t206
    vmovapd     32(%rsp), %ymm0                  // t142
    vpsllq      $21, %ymm0, %ymm1                // t212 = t142 << 21
    vmovapd     256(%rsi), %ymm2                 // a[8]
    vpmuldq     %ymm2, %ymm2, %ymm2              // t213 = a[8] * a[8]
    vpsrlq      $29, %ymm13, %ymm3               // t214 = t211 >> 29
    vpand       .Lk3(%rip), %ymm13, %ymm13       // t215 = t211 & k3
    vpaddq      %ymm7, %ymm4, %ymm4              // t216 = t205 + t209
    vpsllq      $24, %ymm0, %ymm0                // t217 = t142 << 24
    vpaddq      .Lk5(%rip), %ymm13, %ymm13       // t218 = t215 + k5
    vmovapd     %ymm13, 160(%rdi)                // t218 -> out[5]
    vpsubq      %ymm1, %ymm4, %ymm4              // t219 = t216 - t212
    vpaddq      .Lk4(%rip), %ymm4, %ymm4         // t220 = t219 + k4
    vpaddq      %ymm0, %ymm2, %ymm2              // t221 = t213 + t217
    vpaddq      %ymm3, %ymm4, %ymm4              // t222 = t220 + t214
    vpaddq      .Lk4(%rip), %ymm2, %ymm2         // t223 = t221 + k4
    vpsrlq      $29, %ymm4, %ymm0                // t224 = t222 >> 29
    vpand       .Lk3(%rip), %ymm4, %ymm4         // t225 = t222 & k3
    vpaddq      .Lk5(%rip), %ymm4, %ymm4         // t226 = t225 + k5
    vmovapd     %ymm4, 192(%rdi)                 // t226 -> out[6]
    vpaddq      %ymm0, %ymm2, %ymm2              // t227 = t223 + t224
    vpsrlq      $29, %ymm2, %ymm0                // t228 = t227 >> 29
    vpand       .Lk3(%rip), %ymm2, %ymm2         // t229 = t227 & k3
    vpaddq      .Lk5(%rip), %ymm2, %ymm2         // t230 = t229 + k5
    vmovapd     %ymm2, 224(%rdi)                 // t230 -> out[7]
    vpaddq      .Lk6(%rip), %ymm0, %ymm0         // t231 = t228 + k6
    vmovapd     %ymm0, 256(%rdi)                 // t231 -> out[8]
end_routine limbslice_sm2_avx2_square

// multiply_into<Sm2Fma>(out in %rdi, a in %rsi, b in %rdx)
begin_routine limbslice_sm2_fma_multiply, 128
    vmovapd     0(%rsi), %ymm0                   // a[0]
    vmovapd     0(%rdx), %ymm1                   // b[0]
    vfmadd213pd .Lk7(%rip), %ymm0, %ymm1         // t1 = a[0] * b[0] + k7
    vmovapd     32(%rdx), %ymm2                  // b[1]
    vfmadd213pd .Lk8(%rip), %ymm0, %ymm2         // t2 = a[0] * b[1] + k8
    vmovapd     64(%rdx), %ymm3                  // b[2]
    vfmadd213pd .Lk10(%rip), %ymm0, %ymm3        // t3 = a[0] * b[2] + k10
    vmovapd     .Lk7(%rip), %ymm4                // k7
    vsubpd      %ymm1, %ymm4, %ymm5              // t4 = k7 - t1
    vmovapd     .Lk8(%rip), %ymm6                // k8
    vsubpd      %ymm2, %ymm6, %ymm7              // t5 = k8 - t2
    vmovapd     0(%rdx), %ymm8                   // b[0]
    vfmadd132pd 32(%rsi), %ymm2, %ymm8           // t6 = a[1] * b[0] + t2
    vsubpd      %ymm4, %ymm1, %ymm1              // t7 = t1 - k7
    vmovapd     .Lk10(%rip), %ymm4               // k10
    vsubpd      %ymm3, %ymm4, %ymm9              // t8 = k10 - t3
    vmovapd     32(%rsi), %ymm10                 // a[1]
    vfmadd132pd 32(%rdx), %ymm3, %ymm10          // t9 = a[1] * b[1] + t3
    vmovapd     96(%rdx), %ymm11                 // b[3]
    vfmadd213pd .Lk12(%rip), %ymm0, %ymm11       // t10 = a[0] * b[3] + k12
    vfmadd231pd 0(%rdx), %ymm0, %ymm5            // t11 = a[0] * b[0] + t4
    vfmadd231pd 32(%rdx), %ymm0, %ymm7           // t12 = a[0] * b[1] + t5
    vsubpd      %ymm8, %ymm2, %ymm2              // t13 = t2 - t6
    vfmadd231pd 64(%rdx), %ymm0, %ymm9           // t14 = a[0] * b[2] + t8
    vsubpd      %ymm10, %ymm3, %ymm3             // t15 = t3 - t9
    vmovapd     64(%rsi), %ymm12                 // a[2]
    vfmadd132pd 0(%rdx), %ymm10, %ymm12          // t16 = a[2] * b[0] + t9
    vmovapd     .Lk12(%rip), %ymm13              // k12
    vsubpd      %ymm11, %ymm13, %ymm14           // t17 = k12 - t10
    vmovapd     64(%rdx), %ymm15                 // b[2]
    vfmadd132pd 32(%rsi), %ymm11, %ymm15         // t18 = a[1] * b[2] + t10
    vmovapd     32(%rsi), %ymm13                 // a[1]
    vfmadd231pd 0(%rdx), %ymm13, %ymm2           // t19 = a[1] * b[0] + t13
    vmovapd     .Lk9(%rip), %ymm4                // k9
    vfmadd132pd %ymm5, %ymm8, %ymm4              // t20 = t11 * k9 + t6
    vfmadd231pd 32(%rdx), %ymm13, %ymm3          // t21 = a[1] * b[1] + t15
    vfmadd231pd 96(%rdx), %ymm0, %ymm14          // t22 = a[0] * b[3] + t17
    vsubpd      %ymm12, %ymm10, %ymm10           // t23 = t9 - t16
    vsubpd      %ymm15, %ymm11, %ymm11           // t24 = t10 - t18
    vaddpd      %ymm2, %ymm7, %ymm7              // t25 = t12 + t19
    vsubpd      %ymm4, %ymm8, %ymm8              // t26 = t6 - t20
    vmovapd     .Lk11(%rip), %ymm2               // k11
    vfmadd132pd %ymm5, %ymm12, %ymm2             // t27 = t11 * k11 + t16
    vaddpd      %ymm3, %ymm9, %ymm9              // t28 = t14 + t21
    vmovapd     64(%rsi), %ymm3                  // a[2]
    vfmadd231pd 0(%rdx), %ymm3, %ymm10           // t29 = a[2] * b[0] + t23
    vsubpd      %ymm6, %ymm4, %ymm4              // t30 = t20 - k8
    vfmadd231pd 64(%rdx), %ymm13, %ymm11         // t31 = a[1] * b[2] + t24
    vmovapd     32(%rdx), %ymm6                  // b[1]
    vfmadd132pd %ymm3, %ymm15, %ymm6             // t32 = a[2] * b[1] + t18
    vaddpd      %ymm1, %ymm7, %ymm7              // t33 = t25 + t7
    vfmadd231pd .Lk9(%rip), %ymm5, %ymm8         // t34 = t11 * k9 + t26
    vmovapd     128(%rdx), %ymm1                 // b[4]
    vfmadd213pd .Lk13(%rip), %ymm0, %ymm1        // t35 = a[0] * b[4] + k13
    vsubpd      %ymm2, %ymm12, %ymm12            // t36 = t16 - t27
    vaddpd      %ymm10, %ymm9, %ymm9             // t37 = t28 + t29
    vaddpd      %ymm11, %ymm14, %ymm14           // t38 = t22 + t31
    vsubpd      %ymm6, %ymm15, %ymm15            // t39 = t18 - t32
    vmovapd     0(%rdx), %ymm10                  // b[0]
    vfmadd132pd 96(%rsi), %ymm6, %ymm10          // t40 = a[3] * b[0] + t32
    vaddpd      %ymm8, %ymm7, %ymm7              // t41 = t33 + t34
    vfmadd231pd .Lk11(%rip), %ymm5, %ymm12       // t42 = t11 * k11 + t36
    vmovapd     .Lk13(%rip), %ymm8               // k13
    vsubpd      %ymm1, %ymm8, %ymm11             // t43 = k13 - t35
    vmovapd     96(%rdx), %ymm8                  // b[3]
    vfmadd132pd %ymm13, %ymm1, %ymm8             // t44 = a[1] * b[3] + t35
    vfmadd231pd 32(%rdx), %ymm3, %ymm15          // t45 = a[2] * b[1] + t39
    vmovapd     %ymm5, 0(%rsp)                   // t11 -> stack
    vmovapd     .Lk9(%rip), %ymm5                // k9
    vfmadd132pd %ymm7, %ymm2, %ymm5              // t46 = t41 * k9 + t27
    vsubpd      %ymm10, %ymm6, %ymm6             // t47 = t32 - t40
    vfmadd231pd 128(%rdx), %ymm0, %ymm11         // t48 = a[0] * b[4] + t43
    vaddpd      %ymm12, %ymm9, %ymm9             // t49 = t37 + t42
    vmovapd     .Lk11(%rip), %ymm12              // k11
    vfmadd132pd %ymm7, %ymm10, %ymm12            // t50 = t41 * k11 + t40
    vsubpd      %ymm8, %ymm1, %ymm1              // t51 = t35 - t44
    vaddpd      %ymm15, %ymm14, %ymm14           // t52 = t38 + t45
    vmovapd     96(%rsi), %ymm15                 // a[3]
    vfmadd231pd 0(%rdx), %ymm15, %ymm6           // t53 = a[3] * b[0] + t47
    vmovapd     64(%rdx), %ymm0                  // b[2]
    vfmadd132pd %ymm3, %ymm8, %ymm0              // t54 = a[2] * b[2] + t44
    vaddpd      %ymm4, %ymm9, %ymm9              // t55 = t49 + t30
    vsubpd      %ymm5, %ymm2, %ymm2              // t56 = t27 - t46
    vfmadd231pd 96(%rdx), %ymm13, %ymm1          // t57 = a[1] * b[3] + t51
    vsubpd      %ymm12, %ymm10, %ymm10           // t58 = t40 - t50
    vsubpd      .Lk10(%rip), %ymm5, %ymm5        // t59 = t46 - k10
    vfmadd231pd .Lk9(%rip), %ymm7, %ymm2         // t60 = t41 * k9 + t56
    vaddpd      %ymm6, %ymm14, %ymm14            // t61 = t52 + t53
    vsubpd      %ymm0, %ymm8, %ymm8              // t62 = t44 - t54
    vmovapd     32(%rdx), %ymm4                  // b[1]
    vfmadd132pd %ymm15, %ymm0, %ymm4             // t63 = a[3] * b[1] + t54
    vfmadd231pd .Lk11(%rip), %ymm7, %ymm10       // t64 = t41 * k11 + t58
    vaddpd      %ymm1, %ymm11, %ymm11            // t65 = t48 + t57
    vmovapd     .Lk14(%rip), %ymm1               // k14
    vmovapd     160(%rdx), %ymm6                 // b[5]
    vfmadd132pd 0(%rsi), %ymm1, %ymm6            // t66 = a[0] * b[5] + k14
    vfmadd231pd 64(%rdx), %ymm3, %ymm8           // t67 = a[2] * b[2] + t62
    vaddpd      %ymm2, %ymm9, %ymm9              // t68 = t55 + t60
    vsubpd      %ymm4, %ymm0, %ymm0              // t69 = t54 - t63
    vmovapd     0(%rdx), %ymm2                   // b[0]
    vfmadd132pd 128(%rsi), %ymm4, %ymm2          // t70 = a[4] * b[0] + t63
    vaddpd      %ymm10, %ymm14, %ymm14           // t71 = t61 + t64
    vsubpd      %ymm6, %ymm1, %ymm10             // t72 = k14 - t66
    vmovapd     128(%rdx), %ymm1                 // b[4]
    vfmadd132pd %ymm13, %ymm6, %ymm1             // t73 = a[1] * b[4] + t66
    vmovapd     %ymm7, 32(%rsp)                  // t41 -> stack
    vmovapd     .Lk9(%rip), %ymm7                // k9
    vfmadd132pd %ymm9, %ymm12, %ymm7             // t74 = t68 * k9 + t50
    vaddpd      %ymm8, %ymm11, %ymm11            // t75 = t65 + t67
    vfmadd231pd 32(%rdx), %ymm15, %ymm0          // t76 = a[3] * b[1] + t69
    vaddpd      %ymm5, %ymm14, %ymm14            // t77 = t71 + t59
    vsubpd      %ymm2, %ymm4, %ymm4              // t78 = t63 - t70
    vmovapd     .Lk11(%rip), %ymm5               // k11
    vfmadd132pd %ymm9, %ymm2, %ymm5              // t79 = t68 * k11 + t70
    vmovapd     160(%rdx), %ymm8                 // b[5]
    vfmadd231pd 0(%rsi), %ymm8, %ymm10           // t80 = a[0] * b[5] + t72
    vsubpd      %ymm1, %ymm6, %ymm6              // t81 = t66 - t73
    vmovapd     96(%rdx), %ymm8                  // b[3]
    vfmadd132pd %ymm3, %ymm1, %ymm8              // t82 = a[2] * b[3] + t73
    vsubpd      %ymm7, %ymm12, %ymm12            // t83 = t50 - t74
    vaddpd      %ymm0, %ymm11, %ymm11            // t84 = t75 + t76
    vmovapd     128(%rsi), %ymm0                 // a[4]
    vfmadd231pd 0(%rdx), %ymm0, %ymm4            // t85 = a[4] * b[0] + t78
    vsubpd      %ymm5, %ymm2, %ymm2              // t86 = t70 - t79
    vsubpd      .Lk12(%rip), %ymm7, %ymm7        // t87 = t74 - k12
    vfmadd231pd 128(%rdx), %ymm13, %ymm6         // t88 = a[1] * b[4] + t81
    vsubpd      %ymm8, %ymm1, %ymm1              // t89 = t73 - t82
    vmovapd     64(%rdx), %ymm13                 // b[2]
    vfmadd132pd %ymm15, %ymm8, %ymm13            // t90 = a[3] * b[2] + t82
    vfmadd231pd .Lk9(%rip), %ymm9, %ymm12        // t91 = t68 * k9 + t83
    vaddpd      %ymm4, %ymm11, %ymm11            // t92 = t84 + t85
    vfmadd231pd .Lk11(%rip), %ymm9, %ymm2        // t93 = t68 * k11 + t86
    vaddpd      %ymm6, %ymm10, %ymm10            // t94 = t80 + t88
    vfmadd231pd 96(%rdx), %ymm3, %ymm1           // t95 = a[2] * b[3] + t89
    vsubpd      %ymm13, %ymm8, %ymm8             // t96 = t82 - t90
    vmovapd     32(%rdx), %ymm4                  // b[1]
    vfmadd132pd %ymm0, %ymm13, %ymm4             // t97 = a[4] * b[1] + t90
    vaddpd      %ymm12, %ymm14, %ymm14           // t98 = t77 + t91
    vaddpd      %ymm2, %ymm11, %ymm11            // t99 = t92 + t93
    vaddpd      %ymm1, %ymm10, %ymm10            // t100 = t94 + t95
    vfmadd231pd 64(%rdx), %ymm15, %ymm8          // t101 = a[3] * b[2] + t96
    vmovapd     .Lk16(%rip), %ymm1               // k16
    vmovapd     160(%rdx), %ymm2                 // b[5]
    vfmadd132pd 32(%rsi), %ymm1, %ymm2           // t102 = a[1] * b[5] + k16
    vmovapd     .Lk9(%rip), %ymm6                // k9
    vfmadd132pd %ymm14, %ymm5, %ymm6             // t103 = t98 * k9 + t79
    vsubpd      %ymm4, %ymm13, %ymm13            // t104 = t90 - t97
    vmovapd     0(%rdx), %ymm12                  // b[0]
    vfmadd132pd 160(%rsi), %ymm4, %ymm12         // t105 = a[5] * b[0] + t97
    vaddpd      %ymm7, %ymm11, %ymm11            // t106 = t99 + t87
    vaddpd      %ymm8, %ymm10, %ymm10            // t107 = t100 + t101
    vfmadd231pd 32(%rdx), %ymm0, %ymm13          // t108 = a[4] * b[1] + t104
    vsubpd      %ymm2, %ymm1, %ymm7              // t109 = k16 - t102
    vmovapd     128(%rdx), %ymm8                 // b[4]
    vfmadd132pd %ymm3, %ymm2, %ymm8              // t110 = a[2] * b[4] + t102
    vsubpd      %ymm6, %ymm5, %ymm5              // t111 = t79 - t103
    vsubpd      %ymm12, %ymm4, %ymm4             // t112 = t97 - t105
    vmovapd     .Lk15(%rip), %ymm1               // k15
    vfmadd132pd 0(%rsp), %ymm12, %ymm1           // t113 = t11 * k15 + t105
    vsubpd      .Lk13(%rip), %ymm6, %ymm6        // t114 = t103 - k13
    vmovapd     %ymm9, 64(%rsp)                  // t68 -> stack
    vmovapd     160(%rdx), %ymm9                 // b[5]
    vfmadd231pd 32(%rsi), %ymm9, %ymm7           // t115 = a[1] * b[5] + t109
    vfmadd231pd .Lk9(%rip), %ymm14, %ymm5        // t116 = t98 * k9 + t111
    vaddpd      %ymm13, %ymm10, %ymm10           // t117 = t107 + t108
    vmovapd     160(%rsi), %ymm13                // a[5]
    vfmadd231pd 0(%rdx), %ymm13, %ymm4           // t118 = a[5] * b[0] + t112
    vsubpd      %ymm8, %ymm2, %ymm2              // t119 = t102 - t110
    vsubpd      %ymm1, %ymm12, %ymm12            // t120 = t105 - t113
    vmovapd     %ymm6, 96(%rsp)                  // t114 -> stack
    vmovapd     .Lk11(%rip), %ymm6               // k11
    vfmadd132pd %ymm14, %ymm1, %ymm6             // t121 = t98 * k11 + t113
    vmovapd     96(%rdx), %ymm9                  // b[3]
    vfmadd132pd %ymm15, %ymm8, %ymm9             // t122 = a[3] * b[3] + t110
    vfmadd231pd 128(%rdx), %ymm3, %ymm2          // t123 = a[2] * b[4] + t119
    vaddpd      %ymm5, %ymm11, %ymm11            // t124 = t106 + t116
    vaddpd      %ymm4, %ymm10, %ymm10            // t125 = t117 + t118
    vmovapd     .Lk15(%rip), %ymm4               // k15
    vfmadd231pd 0(%rsp), %ymm4, %ymm12           // t126 = t11 * k15 + t120
    vsubpd      %ymm6, %ymm1, %ymm1              // t127 = t113 - t121
    vsubpd      %ymm9, %ymm8, %ymm8              // t128 = t110 - t122
    vmovapd     64(%rdx), %ymm5                  // b[2]
    vfmadd132pd %ymm0, %ymm9, %ymm5              // t129 = a[4] * b[2] + t122
    vmovapd     .Lk9(%rip), %ymm4                // k9
    vfmadd132pd %ymm11, %ymm6, %ymm4             // t130 = t124 * k9 + t121
    vaddpd      %ymm2, %ymm7, %ymm7              // t131 = t115 + t123
    vaddpd      %ymm12, %ymm10, %ymm10           // t132 = t125 + t126
    vfmadd231pd .Lk11(%rip), %ymm14, %ymm1       // t133 = t98 * k11 + t127
    vfmadd231pd 96(%rdx), %ymm15, %ymm8          // t134 = a[3] * b[3] + t128
    vsubpd      %ymm5, %ymm9, %ymm9              // t135 = t122 - t129
    vmovapd     32(%rdx), %ymm2                  // b[1]
    vfmadd132pd %ymm13, %ymm5, %ymm2             // t136 = a[5] * b[1] + t129
    vmovapd     160(%rdx), %ymm12                // b[5]
    vfmadd213pd .Lk17(%rip), %ymm3, %ymm12       // t137 = a[2] * b[5] + k17
    vsubpd      %ymm4, %ymm6, %ymm6              // t138 = t121 - t130
    vaddpd      %ymm1, %ymm10, %ymm10            // t139 = t132 + t133
    vaddpd      %ymm8, %ymm7, %ymm7              // t140 = t131 + t134
    vfmadd231pd 64(%rdx), %ymm0, %ymm9           // t141 = a[4] * b[2] + t135
    vsubpd      %ymm2, %ymm5, %ymm5              // t142 = t129 - t136
    vmovapd     .Lk15(%rip), %ymm1               // k15
    vfmadd132pd 32(%rsp), %ymm2, %ymm1           // t143 = t41 * k15 + t136
    vmovapd     .Lk17(%rip), %ymm8               // k17
    vsubpd      %ymm12, %ymm8, %ymm8             // t144 = k17 - t137
    vmovapd     %ymm14, 0(%rsp)                  // t98 -> stack
    vmovapd     128(%rdx), %ymm14                // b[4]
    vfmadd132pd %ymm15, %ymm12, %ymm14           // t145 = a[3] * b[4] + t137
    vfmadd231pd .Lk9(%rip), %ymm11, %ymm6        // t146 = t124 * k9 + t138
    vaddpd      96(%rsp), %ymm10, %ymm10         // t147 = t139 + t114
    vaddpd      %ymm9, %ymm7, %ymm7              // t148 = t140 + t141
    vfmadd231pd 32(%rdx), %ymm13, %ymm5          // t149 = a[5] * b[1] + t142
    vfmadd231pd 160(%rdx), %ymm3, %ymm8          // t150 = a[2] * b[5] + t144
    vsubpd      %ymm1, %ymm2, %ymm2              // t151 = t136 - t143
    vmovapd     .Lk11(%rip), %ymm3               // k11
    vfmadd132pd %ymm11, %ymm1, %ymm3             // t152 = t124 * k11 + t143
    vsubpd      %ymm14, %ymm12, %ymm12           // t153 = t137 - t145
    vmovapd     96(%rdx), %ymm9                  // b[3]
    vfmadd132pd %ymm0, %ymm14, %ymm9             // t154 = a[4] * b[3] + t145
    vaddpd      %ymm6, %ymm10, %ymm10            // t155 = t147 + t146
    vaddpd      %ymm5, %ymm7, %ymm7              // t156 = t148 + t149
    vmovapd     .Lk15(%rip), %ymm5               // k15
    vfmadd231pd 32(%rsp), %ymm5, %ymm2           // t157 = t41 * k15 + t151
    vfmadd231pd 128(%rdx), %ymm15, %ymm12        // t158 = a[3] * b[4] + t153
    vaddpd      %ymm4, %ymm10, %ymm6             // t159 = t155 + t130
    vsubpd      %ymm3, %ymm1, %ymm1              // t160 = t143 - t152
    vmovapd     %ymm3, 32(%rsp)                  // t152 -> stack
    vmovapd     64(%rdx), %ymm3                  // b[2]
    vfmadd132pd %ymm13, %ymm9, %ymm3             // t161 = a[5] * b[2] + t154
    vsubpd      %ymm9, %ymm14, %ymm14            // t162 = t145 - t154
    vsubpd      %ymm4, %ymm6, %ymm4              // t163 = t159 - t130
    vaddpd      %ymm2, %ymm7, %ymm7              // t164 = t156 + t157
    vfmadd231pd .Lk11(%rip), %ymm11, %ymm1       // t165 = t124 * k11 + t160
    vmovapd     160(%rdx), %ymm2                 // b[5]
    vfmadd213pd .Lk18(%rip), %ymm15, %ymm2       // t166 = a[3] * b[5] + k18
    vsubpd      .Lk14(%rip), %ymm6, %ymm6        // t167 = t159 - k14
    vaddpd      %ymm12, %ymm8, %ymm8             // t168 = t150 + t158
    vfmadd231pd 96(%rdx), %ymm0, %ymm14          // t169 = a[4] * b[3] + t162
    vmovapd     64(%rsp), %ymm12                 // t68
    vfmadd132pd %ymm5, %ymm3, %ymm12             // t170 = t68 * k15 + t161
    vsubpd      %ymm3, %ymm9, %ymm9              // t171 = t154 - t161
    vsubpd      %ymm4, %ymm10, %ymm10            // t172 = t155 - t163
    vaddpd      %ymm1, %ymm7, %ymm7              // t173 = t164 + t165
    vmovapd     .Lk18(%rip), %ymm1               // k18
    vsubpd      %ymm2, %ymm1, %ymm4              // t174 = k18 - t166
    vmovapd     128(%rdx), %ymm1                 // b[4]
    vfmadd132pd %ymm0, %ymm2, %ymm1              // t175 = a[4] * b[4] + t166
    vaddpd      %ymm14, %ymm8, %ymm8             // t176 = t168 + t169
    vfmadd231pd 64(%rdx), %ymm13, %ymm9          // t177 = a[5] * b[2] + t171
    vsubpd      %ymm12, %ymm3, %ymm3             // t178 = t161 - t170
    vmovapd     .Lk19(%rip), %ymm14              // k19
    vfmadd231pd 160(%rdx), %ymm0, %ymm14         // t179 = a[4] * b[5] + k19
    vmovapd     %ymm11, 96(%rsp)                 // t124 -> stack
    vmovapd     .Lk9(%rip), %ymm11               // k9
    vfmadd213pd 32(%rsp), %ymm10, %ymm11         // t180 = t172 * k9 + t152
    vaddpd      %ymm6, %ymm7, %ymm7              // t181 = t173 + t167
    vmovapd     .Lk11(%rip), %ymm6               // k11
    vfmadd132pd %ymm10, %ymm12, %ymm6            // t182 = t172 * k11 + t170
    vfmadd231pd 160(%rdx), %ymm15, %ymm4         // t183 = a[3] * b[5] + t174
    vfmadd231pd 64(%rsp), %ymm5, %ymm3           // t184 = t68 * k15 + t178
    vsubpd      %ymm1, %ymm2, %ymm2              // t185 = t166 - t175
    vaddpd      %ymm9, %ymm8, %ymm8              // t186 = t176 + t177
    vmovapd     96(%rdx), %ymm9                  // b[3]
    vfmadd132pd %ymm13, %ymm1, %ymm9             // t187 = a[5] * b[3] + t175
    vmovapd     32(%rsp), %ymm15                 // t152
    vsubpd      %ymm11, %ymm15, %ymm15           // t188 = t152 - t180
    vsubpd      .Lk16(%rip), %ymm11, %ymm11      // t189 = t180 - k16
    vsubpd      %ymm6, %ymm12, %ymm12            // t190 = t170 - t182
    vfmadd231pd 128(%rdx), %ymm0, %ymm2          // t191 = a[4] * b[4] + t185
    vsubpd      .Lk17(%rip), %ymm6, %ymm6        // t192 = t182 - k17
    vaddpd      %ymm3, %ymm8, %ymm8              // t193 = t186 + t184
    vmovapd     .Lk19(%rip), %ymm3               // k19
    vsubpd      %ymm14, %ymm3, %ymm3             // t194 = k19 - t179
    vfmadd231pd .Lk9(%rip), %ymm10, %ymm15       // t195 = t172 * k9 + t188
    vsubpd      %ymm9, %ymm1, %ymm1              // t196 = t175 - t187
    vfmadd231pd .Lk11(%rip), %ymm10, %ymm12      // t197 = t172 * k11 + t190
    vaddpd      %ymm2, %ymm4, %ymm4              // t198 = t183 + t191
    vmovapd     0(%rsp), %ymm2                   // t98
    vfmadd132pd %ymm5, %ymm9, %ymm2              // t199 = t98 * k15 + t187
    vfmadd231pd 160(%rdx), %ymm0, %ymm3          // t200 = a[4] * b[5] + t194
    vfmadd231pd 96(%rdx), %ymm13, %ymm1          // t201 = a[5] * b[3] + t196
    vaddpd      %ymm15, %ymm7, %ymm7             // t202 = t181 + t195
    vmovapd     128(%rdx), %ymm0                 // b[4]
    vfmadd132pd %ymm13, %ymm14, %ymm0            // t203 = a[5] * b[4] + t179
    vmovapd     160(%rdx), %ymm15                // b[5]
    vfmadd213pd .Lk20(%rip), %ymm13, %ymm15      // t204 = a[5] * b[5] + k20
    vaddpd      %ymm12, %ymm8, %ymm8             // t205 = t193 + t197
    vsubpd      %ymm2, %ymm9, %ymm9              // t206 = t187 - t199
    vsubpd      .Lk18(%rip), %ymm2, %ymm2        // t207 = t199 - k18
    vaddpd      %ymm1, %ymm4, %ymm4              // t208 = t198 + t201
    vaddpd      .Lk16(%rip), %ymm7, %ymm1        // t209 = t202 + k16
    vaddpd      %ymm11, %ymm8, %ymm8             // t210 = t205 + t189
    vsubpd      %ymm0, %ymm14, %ymm14            // t211 = t179 - t203
    vmovapd     96(%rsp), %ymm11                 // t124
    vfmadd132pd %ymm5, %ymm0, %ymm11             // t212 = t124 * k15 + t203
    vmovapd     %ymm15, %ymm12                   // t204
    vfmadd231pd %ymm5, %ymm10, %ymm12            // t213 = t172 * k15 + t204
    vfmadd231pd 0(%rsp), %ymm5, %ymm9            // t214 = t98 * k15 + t206
    vsubpd      .Lk16(%rip), %ymm1, %ymm1        // t215 = t209 - k16
    vfmadd231pd 128(%rdx), %ymm13, %ymm14        // t216 = a[5] * b[4] + t211
    vsubpd      %ymm11, %ymm0, %ymm0             // t217 = t203 - t212
    vsubpd      .Lk19(%rip), %ymm11, %ymm11      // t218 = t212 - k19
    vaddpd      %ymm9, %ymm4, %ymm4              // t219 = t208 + t214
    vmovapd     .Lk20(%rip), %ymm9               // k20
    vmovapd     %ymm11, 0(%rsp)                  // t218 -> stack
    vsubpd      %ymm15, %ymm9, %ymm11            // t220 = k20 - t204
    vsubpd      %ymm12, %ymm15, %ymm15           // t221 = t204 - t213
    vsubpd      %ymm9, %ymm12, %ymm12            // t222 = t213 - k20
    vaddpd      %ymm14, %ymm3, %ymm3             // t223 = t200 + t216
    vfmadd231pd 96(%rsp), %ymm5, %ymm0           // t224 = t124 * k15 + t217
    vsubpd      %ymm1, %ymm7, %ymm7              // t225 = t202 - t215
    vmovapd     %ymm7, 0(%rdi)                   // t225 -> out[0]
    vaddpd      %ymm6, %ymm4, %ymm4              // t226 = t219 + t192
    vfmadd231pd 160(%rdx), %ymm13, %ymm11        // t227 = a[5] * b[5] + t220
    vaddpd      .Lk17(%rip), %ymm8, %ymm6        // t228 = t210 + k17
    vfmadd231pd %ymm5, %ymm10, %ymm15            // t229 = t172 * k15 + t221
    vaddpd      %ymm0, %ymm3, %ymm3              // t230 = t223 + t224
    vsubpd      .Lk17(%rip), %ymm6, %ymm6        // t231 = t228 - k17
    vaddpd      .Lk18(%rip), %ymm4, %ymm0        // t232 = t226 + k18
    vaddpd      %ymm15, %ymm11, %ymm11           // t233 = t227 + t229
    vaddpd      %ymm2, %ymm3, %ymm3              // t234 = t230 + t207
    vsubpd      %ymm6, %ymm8, %ymm8              // t235 = t210 - t231
    vsubpd      .Lk18(%rip), %ymm0, %ymm0        // t236 = t232 - k18
    vaddpd      0(%rsp), %ymm11, %ymm11          // t237 = t233 + t218
    vaddpd      %ymm1, %ymm8, %ymm8              // t238 = t235 + t215
    vmovapd     %ymm8, 32(%rdi)                  // t238 -> out[1]
    vaddpd      .Lk19(%rip), %ymm3, %ymm1        // t239 = t234 + k19
    vsubpd      %ymm0, %ymm4, %ymm4              // t240 = t226 - t236
    vaddpd      %ymm9, %ymm11, %ymm2             // t241 = t237 + k20
    vsubpd      .Lk19(%rip), %ymm1, %ymm1        // t242 = t239 - k19
    vaddpd      %ymm6, %ymm4, %ymm4              // t243 = t240 + t231
    vmovapd     %ymm4, 64(%rdi)                  // t243 -> out[2]
    vsubpd      %ymm9, %ymm2, %ymm2              // t244 = t241 - k20
    vsubpd      %ymm1, %ymm3, %ymm3              // t245 = t234 - t242
    vsubpd      %ymm2, %ymm11, %ymm11            // t246 = t237 - t244
    vaddpd      %ymm2, %ymm12, %ymm12            // t247 = t222 + t244
    vmovapd     %ymm12, 160(%rdi)                // t247 -> out[5]
    vaddpd      %ymm0, %ymm3, %ymm3              // t248 = t245 + t236
    vmovapd     %ymm3, 96(%rdi)                  // t248 -> out[3]
    vaddpd      %ymm1, %ymm11, %ymm11            // t249 = t246 + t242
    vmovapd     %ymm11, 128(%rdi)                // t249 -> out[4]
end_routine limbslice_sm2_fma_multiply

// square_into<Sm2Fma>(out in %rdi, a in %rsi)
begin_routine limbslice_sm2_fma_square, 64
    vmovapd     0(%rsi), %ymm0                   // a[0]
    vmovapd     .Lk7(%rip), %ymm1                // k7
    vfmadd231pd %ymm0, %ymm0, %ymm1              // t1 = a[0] * a[0] + k7
    vaddpd      %ymm0, %ymm0, %ymm2              // t2 = a[0] + a[0]
    vmovapd     .Lk8(%rip), %ymm3                // k8
    vfmadd231pd 32(%rsi), %ymm2, %ymm3           // t3 = t2 * a[1] + k8
    vmovapd     64(%rsi), %ymm4                  // a[2]
    vfmadd213pd .Lk10(%rip), %ymm2, %ymm4        // t4 = t2 * a[2] + k10
    vmovapd     32(%rsi), %ymm5                  // a[1]
    vaddpd      %ymm5, %ymm5, %ymm6              // t5 = a[1] + a[1]
    vmovapd     .Lk7(%rip), %ymm7                // k7
    vsubpd      %ymm1, %ymm7, %ymm8              // t6 = k7 - t1
    vsubpd      %ymm7, %ymm1, %ymm1              // t7 = t1 - k7
    vmovapd     96(%rsi), %ymm7                  // a[3]
    vfmadd213pd .Lk12(%rip), %ymm2, %ymm7        // t8 = t2 * a[3] + k12
    vfmadd231pd %ymm0, %ymm0, %ymm8              // t9 = a[0] * a[0] + t6
    vmovapd     .Lk8(%rip), %ymm0                // k8
    vsubpd      %ymm3, %ymm0, %ymm9              // t10 = k8 - t3
    vmovapd     .Lk10(%rip), %ymm10              // k10
    vsubpd      %ymm4, %ymm10, %ymm11            // t11 = k10 - t4
    vmovapd     %ymm4, %ymm12                    // t4
    vfmadd231pd %ymm5, %ymm5, %ymm12             // t12 = a[1] * a[1] + t4
    vmovapd     .Lk12(%rip), %ymm13              // k12
    vsubpd      %ymm7, %ymm13, %ymm14            // t13 = k12 - t8
    vmovapd     64(%rsi), %ymm15                 // a[2]
    vfmadd132pd %ymm6, %ymm7, %ymm15             // t14 = t5 * a[2] + t8
    vfmadd231pd %ymm5, %ymm2, %ymm9              // t15 = t2 * a[1] + t10
    vfmadd231pd 64(%rsi), %ymm2, %ymm11          // t16 = t2 * a[2] + t11
    vmovapd     .Lk9(%rip), %ymm13               // k9
    vfmadd132pd %ymm8, %ymm3, %ymm13             // t17 = t9 * k9 + t3
    vsubpd      %ymm12, %ymm4, %ymm4             // t18 = t4 - t12
    vmovapd     .Lk11(%rip), %ymm10              // k11
    vfmadd132pd %ymm8, %ymm12, %ymm10            // t19 = t9 * k11 + t12
    vfmadd231pd 96(%rsi), %ymm2, %ymm14          // t20 = t2 * a[3] + t13
    vsubpd      %ymm15, %ymm7, %ymm7             // t21 = t8 - t14
    vmovapd     %ymm15, 0(%rsp)                  // t14 -> stack
    vmovapd     128(%rsi), %ymm15                // a[4]
    vfmadd213pd .Lk13(%rip), %ymm2, %ymm15       // t22 = t2 * a[4] + k13
    vaddpd      %ymm1, %ymm9, %ymm9              // t23 = t15 + t7
    vfmadd231pd %ymm5, %ymm5, %ymm4              // t24 = a[1] * a[1] + t18
    vsubpd      %ymm13, %ymm3, %ymm3             // t25 = t3 - t17
    vsubpd      %ymm10, %ymm12, %ymm12           // t26 = t12 - t19
    vfmadd231pd 64(%rsi), %ymm6, %ymm7           // t27 = t5 * a[2] + t21
    vsubpd      %ymm0, %ymm13, %ymm13            // t28 = t17 - k8
    vmovapd     .Lk13(%rip), %ymm0               // k13
    vsubpd      %ymm15, %ymm0, %ymm1             // t29 = k13 - t22
    vfmadd231pd .Lk9(%rip), %ymm8, %ymm3         // t30 = t9 * k9 + t25
    vaddpd      %ymm4, %ymm11, %ymm11            // t31 = t16 + t24
    vfmadd231pd .Lk11(%rip), %ymm8, %ymm12       // t32 = t9 * k11 + t26
    vaddpd      %ymm7, %ymm14, %ymm14            // t33 = t20 + t27
    vfmadd231pd 128(%rsi), %ymm2, %ymm1          // t34 = t2 * a[4] + t29
    vmovapd     96(%rsi), %ymm4                  // a[3]
    vfmadd132pd %ymm6, %ymm15, %ymm4             // t35 = t5 * a[3] + t22
    vaddpd      %ymm3, %ymm9, %ymm9              // t36 = t23 + t30
    vaddpd      %ymm12, %ymm11, %ymm11           // t37 = t31 + t32
    vsubpd      %ymm4, %ymm15, %ymm15            // t38 = t22 - t35
    vmovapd     64(%rsi), %ymm3                  // a[2]
    vfmadd132pd 64(%rsi), %ymm4, %ymm3           // t39 = a[2] * a[2] + t35
    vmovapd     160(%rsi), %ymm5                 // a[5]
    vfmadd213pd .Lk14(%rip), %ymm2, %ymm5        // t40 = t2 * a[5] + k14
    vaddpd      %ymm13, %ymm11, %ymm11           // t41 = t37 + t28
    vmovapd     .Lk9(%rip), %ymm7                // k9
    vfmadd132pd %ymm9, %ymm10, %ymm7             // t42 = t36 * k9 + t19
    vmovapd     .Lk11(%rip), %ymm12              // k11
    vfmadd213pd 0(%rsp), %ymm9, %ymm12           // t43 = t36 * k11 + t14
    vfmadd231pd 96(%rsi), %ymm6, %ymm15          // t44 = t5 * a[3] + t38
    vsubpd      %ymm3, %ymm4, %ymm4              // t45 = t35 - t39
    vmovapd     .Lk14(%rip), %ymm13              // k14
    vsubpd      %ymm5, %ymm13, %ymm13            // t46 = k14 - t40
    vsubpd      %ymm7, %ymm10, %ymm10            // t47 = t19 - t42
    vmovapd     0(%rsp), %ymm0                   // t14
    vsubpd      %ymm12, %ymm0, %ymm0             // t48 = t14 - t43
    vsubpd      .Lk10(%rip), %ymm7, %ymm7        // t49 = t42 - k10
    vaddpd      %ymm15, %ymm1, %ymm1             // t50 = t34 + t44
    vmovapd     64(%rsi), %ymm15                 // a[2]
    vfmadd231pd %ymm15, %ymm15, %ymm4            // t51 = a[2] * a[2] + t45
    vfmadd231pd 160(%rsi), %ymm2, %ymm13         // t52 = t2 * a[5] + t46
    vmovapd     128(%rsi), %ymm2                 // a[4]
    vfmadd132pd %ymm6, %ymm5, %ymm2              // t53 = t5 * a[4] + t40
    vfmadd231pd .Lk9(%rip), %ymm9, %ymm10        // t54 = t36 * k9 + t47
    vfmadd231pd .Lk11(%rip), %ymm9, %ymm0        // t55 = t36 * k11 + t48
    vaddpd      %ymm4, %ymm1, %ymm1              // t56 = t50 + t51
    vaddpd      %ymm15, %ymm15, %ymm15           // t57 = a[2] + a[2]
    vsubpd      %ymm2, %ymm5, %ymm5              // t58 = t40 - t53
    vaddpd      %ymm10, %ymm11, %ymm11           // t59 = t41 + t54
    vaddpd      %ymm0, %ymm14, %ymm14            // t60 = t33 + t55
    vmovapd     96(%rsi), %ymm0                  // a[3]
    vfmadd132pd %ymm15, %ymm2, %ymm0             // t61 = t57 * a[3] + t53
    vfmadd231pd 128(%rsi), %ymm6, %ymm5          // t62 = t5 * a[4] + t58
    vaddpd      %ymm7, %ymm14, %ymm14            // t63 = t60 + t49
    vmovapd     .Lk9(%rip), %ymm4                // k9
    vfmadd132pd %ymm11, %ymm12, %ymm4            // t64 = t59 * k9 + t43
    vmovapd     .Lk11(%rip), %ymm7               // k11
    vfmadd132pd %ymm11, %ymm3, %ymm7             // t65 = t59 * k11 + t39
    vsubpd      %ymm0, %ymm2, %ymm2              // t66 = t53 - t61
    vmovapd     .Lk15(%rip), %ymm10              // k15
    vfmadd132pd %ymm8, %ymm0, %ymm10             // t67 = t9 * k15 + t61
    vaddpd      %ymm5, %ymm13, %ymm13            // t68 = t52 + t62
    vmovapd     160(%rsi), %ymm5                 // a[5]
    vfmadd213pd .Lk16(%rip), %ymm6, %ymm5        // t69 = t5 * a[5] + k16
    vsubpd      %ymm4, %ymm12, %ymm12            // t70 = t43 - t64
    vsubpd      %ymm7, %ymm3, %ymm3              // t71 = t39 - t65
    vsubpd      .Lk12(%rip), %ymm4, %ymm4        // t72 = t64 - k12
    vfmadd231pd 96(%rsi), %ymm15, %ymm2          // t73 = t57 * a[3] + t66
    vsubpd      %ymm10, %ymm0, %ymm0             // t74 = t61 - t67
    vfmadd231pd .Lk9(%rip), %ymm11, %ymm12       // t75 = t59 * k9 + t70
    vfmadd231pd .Lk11(%rip), %ymm11, %ymm3       // t76 = t59 * k11 + t71
    vaddpd      %ymm2, %ymm13, %ymm13            // t77 = t68 + t73
    vfmadd231pd .Lk15(%rip), %ymm8, %ymm0        // t78 = t9 * k15 + t74
    vmovapd     .Lk16(%rip), %ymm2               // k16
    vsubpd      %ymm5, %ymm2, %ymm8              // t79 = k16 - t69
    vaddpd      %ymm12, %ymm14, %ymm14           // t80 = t63 + t75
    vaddpd      %ymm3, %ymm1, %ymm1              // t81 = t56 + t76
    vmovapd     128(%rsi), %ymm3                 // a[4]
    vfmadd132pd %ymm15, %ymm5, %ymm3             // t82 = t57 * a[4] + t69
    vfmadd231pd 160(%rsi), %ymm6, %ymm8          // t83 = t5 * a[5] + t79
    vaddpd      %ymm0, %ymm13, %ymm13            // t84 = t77 + t78
    vaddpd      %ymm4, %ymm1, %ymm1              // t85 = t81 + t72
    vmovapd     .Lk9(%rip), %ymm0                // k9
    vfmadd132pd %ymm14, %ymm7, %ymm0             // t86 = t80 * k9 + t65
    vmovapd     .Lk11(%rip), %ymm4               // k11
    vfmadd132pd %ymm14, %ymm10, %ymm4            // t87 = t80 * k11 + t67
    vsubpd      %ymm3, %ymm5, %ymm5              // t88 = t69 - t82
    vmovapd     96(%rsi), %ymm6                  // a[3]
    vfmadd132pd 96(%rsi), %ymm3, %ymm6           // t89 = a[3] * a[3] + t82
    vsubpd      %ymm0, %ymm7, %ymm7              // t90 = t65 - t86
    vsubpd      %ymm4, %ymm10, %ymm10            // t91 = t67 - t87
    vfmadd231pd 128(%rsi), %ymm15, %ymm5         // t92 = t57 * a[4] + t88
    vsubpd      .Lk13(%rip), %ymm0, %ymm0        // t93 = t86 - k13
    vsubpd      %ymm6, %ymm3, %ymm3              // t94 = t82 - t89
    vmovapd     .Lk15(%rip), %ymm12              // k15
    vfmadd132pd %ymm9, %ymm6, %ymm12             // t95 = t36 * k15 + t89
    vfmadd231pd .Lk9(%rip), %ymm14, %ymm7        // t96 = t80 * k9 + t90
    vfmadd231pd .Lk11(%rip), %ymm14, %ymm10      // t97 = t80 * k11 + t91
    vaddpd      %ymm5, %ymm8, %ymm8              // t98 = t83 + t92
    vmovapd     96(%rsi), %ymm5                  // a[3]
    vfmadd231pd %ymm5, %ymm5, %ymm3              // t99 = a[3] * a[3] + t94
    vmovapd     160(%rsi), %ymm2                 // a[5]
    vfmadd213pd .Lk17(%rip), %ymm15, %ymm2       // t100 = t57 * a[5] + k17
    vsubpd      %ymm12, %ymm6, %ymm6             // t101 = t89 - t95
    vaddpd      %ymm7, %ymm1, %ymm1              // t102 = t85 + t96
    vaddpd      %ymm10, %ymm13, %ymm13           // t103 = t84 + t97
    vaddpd      %ymm3, %ymm8, %ymm8              // t104 = t98 + t99
    vfmadd231pd .Lk15(%rip), %ymm9, %ymm6        // t105 = t36 * k15 + t101
    vmovapd     .Lk17(%rip), %ymm3               // k17
    vsubpd      %ymm2, %ymm3, %ymm7              // t106 = k17 - t100
    vaddpd      %ymm5, %ymm5, %ymm5              // t107 = a[3] + a[3]
    vaddpd      %ymm0, %ymm13, %ymm13            // t108 = t103 + t93
    vmovapd     .Lk9(%rip), %ymm0                // k9
    vfmadd132pd %ymm1, %ymm4, %ymm0              // t109 = t102 * k9 + t87
    vmovapd     .Lk11(%rip), %ymm9               // k11
    vfmadd132pd %ymm1, %ymm12, %ymm9             // t110 = t102 * k11 + t95
    vfmadd231pd 160(%rsi), %ymm15, %ymm7         // t111 = t57 * a[5] + t106
    vaddpd      %ymm6, %ymm8, %ymm8              // t112 = t104 + t105
    vmovapd     128(%rsi), %ymm6                 // a[4]
    vfmadd132pd %ymm5, %ymm2, %ymm6              // t113 = t107 * a[4] + t100
    vmovapd     160(%rsi), %ymm10                // a[5]
    vfmadd213pd .Lk18(%rip), %ymm5, %ymm10       // t114 = t107 * a[5] + k18
    vsubpd      %ymm0, %ymm4, %ymm4              // t115 = t87 - t109
    vsubpd      %ymm9, %ymm12, %ymm12            // t116 = t95 - t110
    vsubpd      %ymm6, %ymm2, %ymm2              // t117 = t100 - t113
    vmovapd     .Lk15(%rip), %ymm15              // k15
    vfmadd132pd %ymm11, %ymm6, %ymm15            // t118 = t59 * k15 + t113
    vfmadd231pd .Lk9(%rip), %ymm1, %ymm4         // t119 = t102 * k9 + t115
    vfmadd231pd .Lk11(%rip), %ymm1, %ymm12       // t120 = t102 * k11 + t116
    vfmadd231pd 128(%rsi), %ymm5, %ymm2          // t121 = t107 * a[4] + t117
    vsubpd      %ymm15, %ymm6, %ymm6             // t122 = t113 - t118
    vaddpd      %ymm4, %ymm13, %ymm13            // t123 = t108 + t119
    vaddpd      %ymm12, %ymm8, %ymm8             // t124 = t112 + t120
    vmovapd     128(%rsi), %ymm4                 // a[4]
    vfmadd132pd 128(%rsi), %ymm10, %ymm4         // t125 = a[4] * a[4] + t114
    vmovapd     .Lk18(%rip), %ymm12              // k18
    vsubpd      %ymm10, %ymm12, %ymm3            // t126 = k18 - t114
    vaddpd      %ymm2, %ymm7, %ymm7              // t127 = t111 + t121
    vfmadd231pd .Lk15(%rip), %ymm11, %ymm6       // t128 = t59 * k15 + t122
    vmovapd     128(%rsi), %ymm2                 // a[4]
    vaddpd      %ymm2, %ymm2, %ymm11             // t129 = a[4] + a[4]
    vmovapd     %ymm1, 0(%rsp)                   // t102 -> stack
    vaddpd      %ymm0, %ymm13, %ymm1             // t130 = t123 + t109
    vfmadd231pd 160(%rsi), %ymm5, %ymm3          // t131 = t107 * a[5] + t126
    vsubpd      %ymm4, %ymm10, %ymm10            // t132 = t114 - t125
    vsubpd      %ymm0, %ymm1, %ymm0              // t133 = t130 - t109
    vsubpd      .Lk14(%rip), %ymm1, %ymm1        // t134 = t130 - k14
    vaddpd      %ymm6, %ymm7, %ymm7              // t135 = t127 + t128
    vfmadd231pd %ymm2, %ymm2, %ymm10             // t136 = a[4] * a[4] + t132
    vmovapd     .Lk15(%rip), %ymm2               // k15
    vfmadd132pd %ymm14, %ymm4, %ymm2             // t137 = t80 * k15 + t125
    vsubpd      %ymm0, %ymm13, %ymm13            // t138 = t123 - t133
    vaddpd      %ymm1, %ymm8, %ymm8              // t139 = t124 + t134
    vmovapd     .Lk19(%rip), %ymm0               // k19
    vfmadd231pd 160(%rsi), %ymm11, %ymm0         // t140 = t129 * a[5] + k19
    vmovapd     160(%rsi), %ymm1                 // a[5]
    vmovapd     .Lk20(%rip), %ymm5               // k20
    vfmadd231pd %ymm1, %ymm1, %ymm5              // t141 = a[5] * a[5] + k20
    vaddpd      %ymm10, %ymm3, %ymm3             // t142 = t131 + t136
    vsubpd      %ymm2, %ymm4, %ymm4              // t143 = t125 - t137
    vmovapd     .Lk9(%rip), %ymm6                // k9
    vfmadd132pd %ymm13, %ymm9, %ymm6             // t144 = t138 * k9 + t110
    vmovapd     .Lk11(%rip), %ymm10              // k11
    vfmadd132pd %ymm13, %ymm15, %ymm10           // t145 = t138 * k11 + t118
    vsubpd      %ymm12, %ymm2, %ymm2             // t146 = t137 - k18
    vfmadd231pd .Lk15(%rip), %ymm14, %ymm4       // t147 = t80 * k15 + t143
    vsubpd      %ymm6, %ymm9, %ymm9              // t148 = t110 - t144
    vsubpd      %ymm10, %ymm15, %ymm15           // t149 = t118 - t145
    vsubpd      .Lk16(%rip), %ymm6, %ymm6        // t150 = t144 - k16
    vsubpd      .Lk17(%rip), %ymm10, %ymm10      // t151 = t145 - k17
    vaddpd      %ymm4, %ymm3, %ymm3              // t152 = t142 + t147
    vmovapd     .Lk19(%rip), %ymm4               // k19
    vsubpd      %ymm0, %ymm4, %ymm14             // t153 = k19 - t140
    vfmadd231pd .Lk9(%rip), %ymm13, %ymm9        // t154 = t138 * k9 + t148
    vfmadd231pd .Lk11(%rip), %ymm13, %ymm15      // t155 = t138 * k11 + t149
    vaddpd      %ymm10, %ymm3, %ymm3             // t156 = t152 + t151
    vfmadd231pd %ymm1, %ymm11, %ymm14            // t157 = t129 * a[5] + t153
    vmovapd     0(%rsp), %ymm10                  // t102
    vfmadd132pd .Lk15(%rip), %ymm0, %ymm10       // t158 = t102 * k15 + t140
    vmovapd     .Lk20(%rip), %ymm11              // k20
    vmovapd     %ymm2, 32(%rsp)                  // t146 -> stack
    vsubpd      %ymm5, %ymm11, %ymm2             // t159 = k20 - t141
    vaddpd      %ymm9, %ymm8, %ymm8              // t160 = t139 + t154
    vaddpd      %ymm15, %ymm7, %ymm7             // t161 = t135 + t155
    vmovapd     .Lk15(%rip), %ymm9               // k15
    vfmadd132pd %ymm13, %ymm5, %ymm9             // t162 = t138 * k15 + t141
    vfmadd231pd %ymm1, %ymm1, %ymm2              // t163 = a[5] * a[5] + t159
    vaddpd      %ymm12, %ymm3, %ymm1             // t164 = t156 + k18
    vsubpd      %ymm10, %ymm0, %ymm0             // t165 = t140 - t158
    vsubpd      %ymm4, %ymm10, %ymm10            // t166 = t158 - k19
    vaddpd      %ymm6, %ymm7, %ymm7              // t167 = t161 + t150
    vaddpd      .Lk16(%rip), %ymm8, %ymm6        // t168 = t160 + k16
    vsubpd      %ymm9, %ymm5, %ymm5              // t169 = t141 - t162
    vsubpd      %ymm11, %ymm9, %ymm9             // t170 = t162 - k20
    vmovapd     .Lk15(%rip), %ymm15              // k15
    vfmadd231pd 0(%rsp), %ymm15, %ymm0           // t171 = t102 * k15 + t165
    vsubpd      %ymm12, %ymm1, %ymm1             // t172 = t164 - k18
    vsubpd      .Lk16(%rip), %ymm6, %ymm6        // t173 = t168 - k16
    vfmadd231pd %ymm15, %ymm13, %ymm5            // t174 = t138 * k15 + t169
    vsubpd      %ymm1, %ymm3, %ymm3              // t175 = t156 - t172
    vaddpd      %ymm0, %ymm14, %ymm14            // t176 = t157 + t171
    vsubpd      %ymm6, %ymm8, %ymm8              // t177 = t160 - t173
    vmovapd     %ymm8, 0(%rdi)                   // t177 -> out[0]
    vaddpd      .Lk17(%rip), %ymm7, %ymm0        // t178 = t167 + k17
    vaddpd      %ymm5, %ymm2, %ymm2              // t179 = t163 + t174
    vaddpd      32(%rsp), %ymm14, %ymm14         // t180 = t176 + t146
    vsubpd      .Lk17(%rip), %ymm0, %ymm0        // t181 = t178 - k17
    vaddpd      %ymm10, %ymm2, %ymm2             // t182 = t179 + t166
    vaddpd      %ymm4, %ymm14, %ymm5             // t183 = t180 + k19
    vsubpd      %ymm0, %ymm7, %ymm7              // t184 = t167 - t181
    vaddpd      %ymm0, %ymm3, %ymm3              // t185 = t175 + t181
    vmovapd     %ymm3, 64(%rdi)                  // t185 -> out[2]
    vaddpd      %ymm11, %ymm2, %ymm0             // t186 = t182 + k20
    vsubpd      %ymm4, %ymm5, %ymm5              // t187 = t183 - k19
    vaddpd      %ymm6, %ymm7, %ymm7              // t188 = t184 + t173
    vmovapd     %ymm7, 32(%rdi)                  // t188 -> out[1]
    vsubpd      %ymm11, %ymm0, %ymm0             // t189 = t186 - k20
    vsubpd      %ymm5, %ymm14, %ymm14            // t190 = t180 - t187
    vsubpd      %ymm0, %ymm2, %ymm2              // t191 = t182 - t189
    vaddpd      %ymm0, %ymm9, %ymm9              // t192 = t170 + t189
    vmovapd     %ymm9, 160(%rdi)                 // t192 -> out[5]
    vaddpd      %ymm1, %ymm14, %ymm14            // t193 = t190 + t172
    vmovapd     %ymm14, 96(%rdi)                 // t193 -> out[3]
    vaddpd      %ymm5, %ymm2, %ymm2              // t194 = t191 + t187
    vmovapd     %ymm2, 128(%rdi)                 // t194 -> out[4]
end_routine limbslice_sm2_fma_square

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
.Lk7:
    every_lane 0x24f8000000000000                // 0x1.8p-432
.Lk8:
    every_lane 0x27b8000000000000                // 0x1.8p-388
.Lk9:
    every_lane 0x43f0000000000000                // 0x1p+64
.Lk10:
    every_lane 0x2a78000000000000                // 0x1.8p-344
.Lk11:
    every_lane 0xc5f0000000000000                // -0x1p+96
.Lk12:
    every_lane 0x2d38000000000000                // 0x1.8p-300
.Lk13:
    every_lane 0x2ff8000000000000                // 0x1.8p-256
.Lk14:
    every_lane 0x32b8000000000000                // 0x1.8p-212
.Lk15:
    every_lane 0x4fefffffffe00000                // 0x1.fffffffep+255
.Lk16:
    every_lane 0x3578000000000000                // 0x1.8p-168
.Lk17:
    every_lane 0x3838000000000000                // 0x1.8p-124
.Lk18:
    every_lane 0x3af8000000000000                // 0x1.8p-80
.Lk19:
    every_lane 0x3db8000000000000                // 0x1.8p-36
.Lk20:
    every_lane 0x4078000000000000                // 0x1.8p+8

    .section .note.GNU-stack, "", @progbits
