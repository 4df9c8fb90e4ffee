// The scripts that are written without spaces between words. Each is the inside of a character class, for the `u` flag.

/** Korean is not among them, since it has spaces. */
export const CHINESE_OR_JAPANESE = '\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}ーｰ';
/** The punctuation, letters and digits that are set as wide as an ideograph, such as `。` and `Ａ`. */
export const FULL_WIDTH = '、-〠〰・\\ufe30-\\ufe4f！-･';
/** Only a dictionary knows where their words end, and so where a line may break. */
export const SOUTH_EAST_ASIAN = '\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Mymr}';
export const UNSPACED = `${CHINESE_OR_JAPANESE}${SOUTH_EAST_ASIAN}\\p{sc=Tibetan}`;
