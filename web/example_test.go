package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"

	"diplomat/web"
)

func ExampleSite_Handler() {
	response := httptest.NewRecorder()
	web.Site{Contact: "cards@example.org"}.Handler().ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/solitaire/", nil))
	fmt.Println(response.Code, response.Header().Get("Content-Type"))
	// Output: 200 text/html; charset=utf-8
}
