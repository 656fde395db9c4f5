//! Writes a day, counted from 1 January 1970, as a date.

pub fn iso_date(mut day: u32) -> String {
    let mut year = 1970_u32;
    loop {
        let leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        for (month, length) in
            (1_u32..).zip([31, 28 + u32::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31])
        {
            if day < length {
                return format!("{year}-{month:02}-{:02}", day + 1);
            }
            day -= length;
        }
        year += 1;
    }
}

#[test]
fn leap_days_are_counted() {
    assert_eq!(
        [0, 11_016, 20_812, 47_541].map(iso_date),
        ["1970-01-01", "2000-02-29", "2026-12-25", "2100-03-01"]
    );
}
