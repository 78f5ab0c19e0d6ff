/** Black's rook checks the king on d1. White can step aside, block on d2 or capture on d5. */
export const IN_CHECK = '4k3/8/6p1/3r4/5N2/6P1/8/2SK4 w - - 1 31';

/** White can mate on a8, or take Black's last pawn on h5. */
export const MATE_OR_CAPTURE = '4k3/8/4K3/R6p/8/8/8/8 w - - 0 50';

/** Both sides have developed in the classical Thai way. */
export const CLASSICAL = 'r3k2r/3sns2/ppnmpppp/2pp4/4PP2/PPPPMNPP/2SNS3/R2K3R w - - 12 9';

/** The board of a young game in which every leap square is empty. Each diagram adds the other FEN fields. */
export const ROOM_TO_LEAP = 'rnsmksnr/8/ppp1p1pp/3p1p2/2P1P3/PP1P1PPP/8/RNSKMSNR';

/** The board on which two rooks start to chase a bare king. Each diagram adds the other FEN fields. */
export const TWO_ROOKS = '8/4k3/R7/8/8/8/8/1R2K3';

/** Squares of one rank, from the a-file to the h-file. */
export const rank = (n: number): string[] => Array.from('abcdefgh').map((file) => `${file}${n}`);

/** A line, from its moves with spaces between them. */
export const moves = (line: string): string[] => line.split(' ');
