fun main() {
    val input = readln().toInt()
    require(intArrayOf(0, 1, 2)[input % 4] != 1)
    if (input == 2) throw RuntimeException("no")
    if (input == 4) "x".toInt()
}
