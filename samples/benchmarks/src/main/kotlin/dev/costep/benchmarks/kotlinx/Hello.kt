package dev.costep.benchmarks.kotlinx

import kotlinx.coroutines.*

fun main() = println(runBlocking { async { yield(); 42 }.await() })
