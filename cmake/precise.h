/* MSVC reads this before each of our sources. A host's /fp:fast would remove the checks for NaN,
 * and before Visual Studio 2022 even /fp:precise fuses products and sums, which no option turns
 * off. */
#pragma float_control(precise, on)
#pragma fp_contract(off)
