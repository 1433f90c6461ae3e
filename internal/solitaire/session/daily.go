package session

import (
	"strconv"
	"strings"

	"diplomat/internal/message"
	"diplomat/internal/solitaire/advice"
	"diplomat/solitaire"
)

// Daily returns the deal of a date written as YYYY-MM-DD.
func Daily(variant, date string) (solitaire.Number, error) {
	v, err := solitaire.ParseVariant(variant)
	if err != nil {
		return solitaire.Number{}, err
	}
	year, month, day, ok := parseDate(date)
	if !ok {
		return solitaire.Number{}, message.New("solNo.date")
	}
	number, _ := advice.Daily(v, year, month, day)
	return number, nil
}

// DailyDate returns the date whose deal a number is, or "" if it is no date's.
func DailyDate(v solitaire.Variant, deal string) string {
	if len(deal) != len("YYYYMMDDk") {
		return ""
	}
	date := deal[:4] + "-" + deal[4:6] + "-" + deal[6:8]
	if year, month, day, ok := parseDate(date); ok {
		if number, listed := advice.Daily(v, year, month, day); listed && number.String() == deal {
			return date
		}
	}
	return ""
}

// parseDate stands in for time.Parse, which would add 40 KB to the page's download.
func parseDate(date string) (year, month, day int, ok bool) {
	if len(date) != len("YYYY-MM-DD") || date[4] != '-' || date[7] != '-' || strings.Trim(date[:4]+date[5:7]+date[8:], "0123456789") != "" {
		return 0, 0, 0, false
	}
	year, _ = strconv.Atoi(date[:4])
	month, _ = strconv.Atoi(date[5:7])
	day, _ = strconv.Atoi(date[8:])
	days := [...]int{0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}
	if year%4 == 0 && (year%100 != 0 || year%400 == 0) {
		days[2]++
	}
	return year, month, day, month < len(days) && day >= 1 && day <= days[month]
}
